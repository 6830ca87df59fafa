#include "core/files/logs/reference_lines.h"

#include <algorithm>
#include <span>

#include "core/events/pause_totals.h"

namespace gclab::logs {
namespace {

using PassStep = ReferenceBreakdown::Step;

PassStep stepOfFourPhases(std::size_t phase, Strength strength) {
    if (phase == 0)
        return PassStep::Reconsider;
    if (strength == Strength::Final)
        return phase == 1 ? PassStep::Drop : PassStep::Notify;
    return PassStep::DropOrNotify;
}

std::optional<ModelTime> millisecondsAfter(std::string_view title, Scanner& scanner) {
    const std::optional<std::int64_t> billionths =
        scanner.takeThrough(title) ? scanner.decimal() : std::nullopt;
    if (!billionths)
        return std::nullopt;
    return std::min(ModelTime{*billionths}, Scanner::longestDuration);
}

template <class Value>
bool store(const std::optional<Value>& value, Value& place) {
    place = value.value_or(place);
    return value.has_value();
}

}  // namespace

bool ReferenceLines::readTotal(Scanner rest) {
    total_ = rest.duration();
    return total_.has_value();
}

bool ReferenceLines::readPhase(std::size_t phase, Scanner rest) {
    scheme_ = ReferenceScheme::FourPhase;
    phase_ = phase;
    return store(rest.duration(), figures_.phases.at(phase));
}

bool ReferenceLines::readStrength(Strength strength, Scanner rest) {
    strength_ = strength;
    if (rest.take(" Discovered:"))
        return readDiscovered(rest) && rest.takeThrough("Dropped:") && readDropped(rest);
    const bool isTitle = rest.take(":");
    if (const std::optional<ModelTime> time = rest.duration()) {
        scheme_ = ReferenceScheme::PerType;
        phase_ = static_cast<std::size_t>(strength);
        figures_.phases.at(phase_) = *time;
        return true;
    }
    return isTitle;
}

bool ReferenceLines::readPass(Strength strength, Scanner rest) {
    Pass pass{phase_, strength, stepOfFourPhases(phase_, strength)};
    if (rest.rest().ends_with("skipped"))
        return addPass(pass);
    if (rest.take(":"))
        return store(rest.duration(), pass.slowest) && addPass(pass);
    parallel_ = true;
    pass.quickest = millisecondsAfter("Min:", rest);
    if (rest.rest().ends_with("Workers: 1"))
        pass.quickest.reset();
    return store(millisecondsAfter("Max:", rest), pass.slowest) && addPass(pass);
}

bool ReferenceLines::readStep(PassStep step, Scanner rest) {
    Pass pass{phase_, strength_, step};
    return store(rest.duration(), pass.slowest) && addPass(pass);
}

// A pass that comes again, where two files overlap, takes its own place.
bool ReferenceLines::addPass(const Pass& pass) {
    const std::span known = std::span{passes_}.first(passCount_);
    const auto same = std::ranges::find_if(known, [&pass](const Pass& other) {
        return other.phase == pass.phase && other.strength == pass.strength && other.step == pass.step;
    });
    if (same != known.end())
        *same = pass;
    else if (passCount_ < passes_.size())
        passes_.at(passCount_++) = pass;
    return true;
}

bool ReferenceLines::readBalancing(Scanner rest) {
    return store(rest.duration(), balancing_.at(phase_));
}

bool ReferenceLines::readDiscovered(Scanner rest) {
    return store(rest.whole(), figures_.counts[strength_].discovered);
}

bool ReferenceLines::readDropped(Scanner rest) {
    return store(rest.whole(), figures_.counts[strength_].dropped);
}

bool ReferenceLines::readAllCounts(Scanner rest) {
    return std::ranges::all_of(figures_.counts.values, [&rest](ReferenceCounts& counts) {
        return rest.takeThrough(":") && store(rest.whole(), counts.discovered);
    });
}

ModelTime ReferenceLines::total() const {
    return std::max(total_.value_or(ModelTime{}), totalOf(figures_.phases));
}

ReferenceFigures ReferenceLines::figures() const {
    ReferenceFigures figures = figures_;
    for (ReferenceCounts& counts : figures.counts.values)
        counts.dropped = std::min(counts.dropped, counts.discovered);
    return figures;
}

std::shared_ptr<const ReferenceBreakdown> ReferenceLines::breakdown() const {
    if (passCount_ == 0)
        return nullptr;
    auto breakdown = std::make_shared<ReferenceBreakdown>(ReferenceBreakdown{.parallel = parallel_});
    for (std::size_t phase = 0; phase < referencePhaseCount; ++phase)
        breakdown->phases.at(phase).balancing = balancing_.at(phase);
    for (const Pass& pass : std::span{passes_}.first(passCount_)) {
        std::vector<ReferenceBreakdown::Share> workers{{pass.slowest}};
        if (pass.quickest)
            workers.push_back({*pass.quickest});
        breakdown->phases.at(pass.phase).passes.push_back({pass.strength, pass.step, std::move(workers)});
    }
    return breakdown;
}

}  // namespace gclab::logs
