#include "core/files/reference_log.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <numeric>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace gclab {
namespace {

using Pass = ReferenceBreakdown::Pass;
using WorkerTimes = std::vector<ModelTime>;

constexpr EnumArray<Strength, std::string_view> strengthWords{{"Soft", "Weak", "Final", "Phantom"}};
constexpr std::array<std::string_view, referencePhaseCount> fourPhaseTitles{
    "Reconsider SoftReferences", "Notify Soft/WeakReferences", "Notify and keep alive finalizable",
    "Notify PhantomReferences"};

/// Adds each worker's share of a pass to its time.
WorkerTimes withSharesOf(const Pass& pass, WorkerTimes times = {}) {
    times.resize(std::max({times.size(), pass.workers.size(), std::size_t{1}}));
    for (std::size_t worker = 0; worker < pass.workers.size(); ++worker)
        times[worker] += pass.workers[worker].time;
    return times;
}

bool goesByStrength(const ReferenceBreakdown& breakdown) {
    for (std::size_t phase = 0; phase < referencePhaseCount; ++phase)
        for (const Pass& pass : breakdown.phases.at(phase).passes)
            if (pass.strength != static_cast<Strength>(phase))
                return false;
    return true;
}

/// Rounds the moments at which things start and end, and not their lengths, so that the parts add up.
class ReferenceBlock {
public:
    ReferenceBlock(const ReferenceFigures& figures, const ReferenceBreakdown& breakdown)
        : figures_{figures}, breakdown_{breakdown} {}

    std::vector<std::string> write() && {
        const bool byStrength = goesByStrength(breakdown_);
        addTime(0, "Reference Processing", {},
                std::accumulate(figures_.phases.begin(), figures_.phases.end(), ModelTime{}));
        for (std::size_t phase = 0; phase < referencePhaseCount; ++phase) {
            if (byStrength)
                addStrength(phase);
            else
                addPhase(phase);
        }
        if (!byStrength) {
            for (const Strength strength :
                 {Strength::Soft, Strength::Weak, Strength::Final, Strength::Phantom}) {
                add(1, fmt::format("{}Reference:", strengthWords[strength]));
                addCounts(strength);
            }
        }
        return std::move(lines_);
    }

private:
    void addStrength(std::size_t phase) {
        const auto strength = static_cast<Strength>(phase);
        beginPhase(phase, fmt::format("{}Reference", strengthWords[strength]));
        for (const Pass& pass : breakdown_.phases.at(phase).passes)
            addPart(fmt::format("Phase{}", static_cast<int>(pass.step) + 1),
                    std::ranges::max(withSharesOf(pass)));
        addCounts(strength);
    }

    void addPhase(std::size_t phase) {
        beginPhase(phase, fourPhaseTitles.at(phase));
        const std::vector<Pass>& passes = breakdown_.phases.at(phase).passes;
        const ModelTime start = now_;
        WorkerTimes total;
        for (const Pass& pass : passes) {
            const std::string title = fmt::format("{}Ref", strengthWords[pass.strength]);
            if (breakdown_.parallel)
                addSpread(title, withSharesOf(pass));
            else
                addPart(title, withSharesOf(pass).front());
            total = withSharesOf(pass, std::move(total));
        }
        if (passes.size() > 1 && breakdown_.parallel)
            addSpread("Total", total);
        else if (passes.size() > 1)
            addTime(2, "Total", start, now_);
    }

    void beginPhase(std::size_t phase, std::string_view title) {
        now_ = phaseEnd_;
        phaseEnd_ += figures_.phases.at(phase);
        addTime(1, title, now_, phaseEnd_);
        if (breakdown_.parallel)
            addPart("Balance queues", breakdown_.phases.at(phase).balancing);
    }

    void addPart(std::string_view title, ModelTime length) {
        const ModelTime start = std::exchange(now_, std::min(now_ + length, phaseEnd_));
        addTime(2, title, start, now_);
    }

    // HotSpot pads each number to four columns, which leaves one space from 10 ms up. Two always stay here.
    void addSpread(std::string_view title, const WorkerTimes& times) {
        const auto [least, most] = std::ranges::minmax(times);
        const double sum = toMilliseconds(std::accumulate(times.begin(), times.end(), ModelTime{}));
        add(2,
            fmt::format(
                "{:<30} Min:  {:.1f}, Avg:  {:.1f}, Max:  {:.1f}, Diff:  {:.1f}, Sum:  {:.1f}, Workers: {}",
                fmt::format("{} (ms):", title), toMilliseconds(least),
                sum / static_cast<double>(times.size()), toMilliseconds(most), toMilliseconds(most - least),
                sum, times.size()));
    }

    // HotSpot says "Cleared" of the references that it dropped from the list, whose referents live on.
    void addCounts(Strength strength) {
        add(2, fmt::format("Discovered: {}", figures_.counts[strength].discovered));
        add(2, fmt::format("Cleared: {}", figures_.counts[strength].dropped));
    }

    void addTime(std::size_t depth, std::string_view title, ModelTime start, ModelTime end) {
        using Tenths = std::chrono::duration<std::int64_t, std::ratio<1, 10'000>>;
        const auto tenths = (std::chrono::round<Tenths>(end) - std::chrono::round<Tenths>(start)).count();
        add(depth, fmt::format("{}: {}.{}ms", title, tenths / 10, tenths % 10));
    }

    void add(std::size_t depth, std::string_view text) {
        lines_.push_back(fmt::format("{:{}}{}", "", 2 * depth, text));
    }

    const ReferenceFigures& figures_;
    const ReferenceBreakdown& breakdown_;
    std::vector<std::string> lines_;
    /// Both are counted from the start of the block.
    ModelTime now_{};
    ModelTime phaseEnd_{};
};

}  // namespace

std::vector<std::string> referenceLogLines(const ReferenceFigures& figures,
                                           const ReferenceBreakdown& breakdown) {
    return ReferenceBlock{figures, breakdown}.write();
}

}  // namespace gclab
