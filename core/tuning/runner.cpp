#include "core/tuning/runner.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include <fmt/core.h>
#include <sched.h>

#include "core/heap/host_memory.h"
#include "core/settings/spelling.h"
#include "core/simulation/simulation.h"
#include "core/tuning/memory_gate.h"
#include "core/tuning/parameters.h"

namespace gclab {
namespace {

constexpr std::chrono::milliseconds betweenClaims{1};
/// The compiled program, the frames and the start of the record.
constexpr Bytes costOfAnyRun = 32_MiB;

/// What the collector has set aside, a quarter more for its tables, and the record.
Bytes hostMemoryFor(const Timeline& timeline) {
    constexpr Bytes packedPauseSize = 128_B;
    Bytes committed;
    for (const SpaceUsage& space : timeline.samples().back().usage)
        committed += space.committed;
    const Bytes record = packedPauseSize * (timeline.pauses().count() - timeline.pauses().firstKept());
    return (costOfAnyRun + committed + committed / 4 + record).roundedUpTo(8_MiB);
}

/// To two significant digits, since it may be shown among a point's settings.
ModelTime roundedUp(ModelTime time) {
    ModelTime unit{1};
    while (time / unit >= 100)
        unit *= 10;
    return (time + unit - ModelTime{1}) / unit * unit;
}

}  // namespace

unsigned usableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0
               ? CPU_COUNT(&cores)
               : std::max(std::thread::hardware_concurrency(), 1U);
}

Bytes defaultMemoryBudget() {
    return hostMemoryLimit() / 2;
}

/// One call of `run`. Each thread takes the next variation until none is left.
class Runner::Batch {
public:
    Batch(Runner& runner, std::span<const Variation> variations, std::optional<ModelTime> patience)
        : runner_{runner},
          patience_{patience},
          firstIndex_{runner.asked_},
          gate_{runner.options_.memoryBudget} {
        for (const Variation& variation : variations)
            points_.push_back({.settings = variation, .outcome = Outcome::Cancelled});
        runner_.asked_ += variations.size();
    }

    std::vector<Point> run() {
        {
            std::vector<std::jthread> others;
            while (others.size() + 1 < std::min<std::size_t>(runner_.options_.threads, points_.size()))
                others.emplace_back([this] { work(); });
            work();
        }
        if (failure_)
            std::rethrow_exception(failure_);
        return std::move(points_);
    }

private:
    void work() {
        try {
            for (std::size_t index = next_++; index < points_.size() && !failed_ && !runner_.stopped();
                 index = next_++)
                runPoint(index);
        } catch (...) {
            if (!failed_.exchange(true))
                failure_ = std::current_exception();
        }
    }

    void runPoint(std::size_t index) {
        Point& point = points_[index];
        RunRequest request = requestFor(runner_.base_, point.settings);
        request.sampleLifetimes = false;
        Variation limit;
        Timeline timeline;
        try {
            if (request.workload.isLogged)
                timeline = runner_.options_.model.value().predict(request, runner_.options_.stop);
            else
                limit = timeLimitFor(request);
        } catch (const SettingError& error) {
            point = {.settings = point.settings, .message = error.what()};
            return deliver(index, nullptr);
        }

        if (!request.workload.isLogged)
            simulate(requestFor(request, limit), timeline);
        if (!timeline.ending() || timeline.ending()->outcome == Outcome::Cancelled)
            return;
        point = pointOf(point.settings, timeline);
        if (point.outcome == Outcome::TimeLimit)
            point.settings.insert(point.settings.end(), limit.begin(), limit.end());
        deliver(index, &timeline);
    }

    /// Empty if the request has a limit of its own, or needs none. Throws SettingError.
    Variation timeLimitFor(const RunRequest& request) const {
        if (settingsFor(request)[timeLimit] != ModelTime{} || !patience_)
            return {};
        return with({}, timeLimit.info(),
                    std::clamp(roundedUp(*patience_), timeLimit.range.low, timeLimit.range.high).count());
    }

    void simulate(const RunRequest& request, Timeline& timeline) {
        MemoryGate::Claim claim{gate_};
        claim.growTo(costOfAnyRun);
        Simulation simulation{request, timeline, runner_.options_.stop};
        while (!simulation.ended() && !failed_) {
            claim.growTo(hostMemoryFor(timeline));
            simulation.advance(betweenClaims);
        }
    }

    void deliver(std::size_t index, const Timeline* timeline) {
        const std::scoped_lock lock{delivering_};
        ++runner_.done_;
        if (runner_.options_.deliver)
            runner_.options_.deliver({.point = points_[index],
                                      .timeline = timeline,
                                      .index = firstIndex_ + index,
                                      .done = runner_.done_,
                                      .asked = runner_.asked_});
    }

    Runner& runner_;
    std::optional<ModelTime> patience_;
    std::size_t firstIndex_;
    MemoryGate gate_;
    std::vector<Point> points_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_;
    std::mutex delivering_;
};

Runner::Runner(RunRequest base, Options options) : base_{std::move(base)}, options_{std::move(options)} {
    if (base_.workload.isLogged && !options_.model)
        throw SettingError{"log", fmt::format("These runs are predictions: open the log {} to make more.",
                                              quoteTyped(base_.workload.name))};
    // With no clock, a prediction is all pauses, and would be ranked and charted as that.
    if (base_.workload.isLogged && options_.model->replay().replayed.throughput == 0)
        throw SettingError{"log",
                           "The log has no times, so it tells no throughput to compare runs by. Predict one "
                           "size at a time, or log with -Xlog:gc*:file=gc.log:uptime,level,tags."};
}

std::vector<Point> Runner::run(std::span<const Variation> variations, std::optional<ModelTime> patience) {
    return Batch{*this, variations, patience}.run();
}

}  // namespace gclab
