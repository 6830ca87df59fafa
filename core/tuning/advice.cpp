#include "core/tuning/advice.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>
#include <numeric>
#include <optional>

#include <fmt/core.h>

#include "core/analysis/allocated.h"
#include "core/collectors/parts/reference_parameters.h"
#include "core/tuning/goal.h"
#include "core/tuning/parameters.h"
#include "core/vm/native_arrays.h"

namespace gclab {
namespace {

/// A rerun confirms a remedy if it cuts the cause's measure by this share,
constexpr double leastGain = 0.10;
/// and makes the whole run no slower than this.
constexpr double mostSlowdown = 0.02;

/// A cause that the evidence points to, not yet confirmed.
struct Suspicion {
    std::string cause;
    std::string evidence;
    std::vector<Variation> remedies;
    Measure measure = Measure::PauseTotal;
    /// By at least half as much as the measure, or else the remedy has helped in some other way.
    bool promotionMustFall = false;
};

double fractionOf(auto part, auto whole) {
    return whole.count() == 0 ? 0 : static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

ModelTime referenceTimeOf(const Pause& pause) {
    return std::accumulate(pause.references.phases.begin(), pause.references.phases.end(), ModelTime{});
}

/// Reads a run for signs of each cause. A remedy is offered only if the run has that parameter.
class Examination {
public:
    Examination(const RunRequest& request, const Timeline& run)
        : run_{run},
          pauses_{run.pauses().totals()},
          traits_{collectorFor(request).traits},
          settings_{settingsFor(request)} {}

    std::vector<Suspicion> suspicions() const {
        std::vector<Suspicion> found;
        if (pauses_.count > 0)
            for (const auto& suspicion :
                 {earlyPromotion(), pinsWasteRoom(), pinsAreRevisited(), referencesDominate()})
                if (suspicion)
                    found.push_back(*suspicion);
        return found;
    }

private:
    using Remedies = std::vector<Variation>;

    std::optional<Suspicion> earlyPromotion() const {
        const Bytes promoted{pauses_.figures[Figure::PromotedBytes]};
        const double share = fractionOf(promoted, totalAllocated(run_.latest()).bytes);
        if (!traits_.generational || share < 0.02)
            return std::nullopt;
        std::string evidence = fmt::format("{} was promoted, which is {:.1f}% of all that was allocated",
                                           formatBytes(promoted), 100 * share);
        if (const Bytes left = totalUsed(run_.latest().usage); left < promoted)
            evidence +=
                fmt::format(", and at least {} of it had died by the end", formatBytes(promoted - left));
        Remedies remedies = largerNurseries();
        offerScaled(remedies, "survivor-ratio", 0.25);
        offer(remedies, "max-tenuring", maxAge);
        offer(remedies, "target-survivor", 90);
        return Suspicion{"Early promotion", evidence + '.', remedies, Measure::PauseTotal, true};
    }

    std::optional<Suspicion> pinsWasteRoom() const {
        const Bytes cost{pauses_.figures[Figure::PinCostBytes] / pauses_.count};
        const double share = fractionOf(cost, nurserySize());
        if (share < 0.1)
            return std::nullopt;
        Remedies remedies = largerNurseries();
        offer(remedies, vm::nativeAccess.key, static_cast<std::int64_t>(vm::AccessPolicy::Copy));
        return Suspicion{
            traits_.pinsFromFrames ? "Pins fragment the nursery" : "Pins waste memory",
            fmt::format(
                "At an average pause, pins cost {} ({}), which is {:.0f}% of the room for new objects.",
                formatBytes(cost), run_.description().terms.pinCost.name, 100 * share),
            remedies};
    }

    std::optional<Suspicion> pinsAreRevisited() const {
        const std::uint64_t slots = pauses_.figures[Figure::RememberedSlots] / pauses_.count;
        if (!traits_.pinsFromFrames || slots < 1000)
            return std::nullopt;
        Remedies remedies;
        offer(remedies, "cementing", 1);
        offerScaled(remedies, "cement-threshold", 0.1);
        offerScaled(remedies, "cement-table", 16);
        return Suspicion{
            "Old objects point at pinned ones",
            fmt::format("An average pause left {} old slots pointing into the nursery, for the next "
                        "one to visit again.",
                        formatCount(slots)),
            remedies};
    }

    std::optional<Suspicion> referencesDominate() const {
        Pause worst;
        for (std::uint64_t index = run_.pauses().firstKept(); index < pauses_.count; ++index)
            if (const Pause pause = run_.pauses().at(index); referenceTimeOf(pause) > referenceTimeOf(worst))
                worst = pause;
        const double share = fractionOf(referenceTimeOf(worst), worst.duration);
        if (share < 1.0 / 3)
            return std::nullopt;
        Remedies remedies;
        offer(remedies, parallelReferences.key, 1);
        offer(remedies, referenceScheme.key, static_cast<std::int64_t>(ReferenceScheme::FourPhase));
        if (settings_.has(parallelReferences.key) && settings_[parallelReferences])
            offerScaled(remedies, workerCount.key, 2);
        // Fewer references then pile up between pauses.
        offer(remedies, "young", static_cast<std::int64_t>(std::bit_floor(nurserySize().count()) / 4));
        return Suspicion{"References dominate a pause",
                         fmt::format("Processing references took {:.0f}% of the pause of {} at {}.",
                                     100 * share, formatTime(worst.duration), formatTime(worst.start)),
                         remedies,
                         worst.duration == pauses_.longest ? Measure::LongestPause : Measure::PauseTotal};
    }

    /// Objects are born in the first space.
    Bytes nurserySize() const { return pauses_.fullest.front().committed; }

    Remedies largerNurseries() const {
        Remedies remedies;
        const auto larger = static_cast<std::int64_t>(std::bit_ceil(nurserySize().count() * 3 / 2));
        offer(remedies, "young", larger);
        offer(remedies, "young", larger * 2);
        return remedies;
    }

    void offer(Remedies& remedies, std::string_view key, std::int64_t value) const {
        const auto parameter = std::ranges::find(settings_.parameters(), key, &ParameterInfo::key);
        if (parameter != settings_.parameters().end() && settings_.value(key) != value)
            remedies.push_back(with({}, *parameter, value));
    }

    void offerScaled(Remedies& remedies, std::string_view key, double factor) const {
        if (settings_.has(key))
            offer(
                remedies, key,
                std::max<std::int64_t>(std::llround(static_cast<double>(settings_.value(key)) * factor), 1));
    }

    const Timeline& run_;
    const PauseTotals& pauses_;
    CollectorInfo::Traits traits_;
    Settings settings_;
};

bool confirms(const Suspicion& suspicion, const PointFigures& before, const Point& rerun) {
    const PointFigures& after = rerun.figures;
    const double gain = 1 - amountOf(suspicion.measure, after) / amountOf(suspicion.measure, before);
    // A run that never collects has only put the work off.
    return rerun.finished() && after.pauses > 0 && gain >= leastGain &&
           fractionOf(after.elapsed, before.elapsed) <= 1 + mostSlowdown &&
           (!suspicion.promotionMustFall || 1 - fractionOf(after.promoted, before.promoted) >= gain / 2);
}

/// The other measure of pauses is told too, since it often pays for the gain.
std::string gainIn(Measure measure, const PointFigures& before, const PointFigures& after) {
    const auto change = [&](Measure one) {
        return fmt::format("from {} to {}", formatAmount(one, amountOf(one, before)),
                           formatAmount(one, amountOf(one, after)));
    };
    const Measure other = measure == Measure::PauseTotal ? Measure::LongestPause : Measure::PauseTotal;
    return fmt::format("The {} falls {} (−{:.0f}%), and the {} goes {}.", nameOf(measure), change(measure),
                       100 * (1 - amountOf(measure, after) / amountOf(measure, before)), nameOf(other),
                       change(other));
}

}  // namespace

std::vector<Advice> adviceFor(Runner& runner, const Timeline& run) {
    if (!run.ending() || run.ending()->outcome != Outcome::Finished)
        return {};
    const PointFigures before = pointOf({}, run).figures;
    const std::vector<Suspicion> suspicions = Examination{runner.base(), run}.suspicions();

    std::vector<Variation> remedies;
    for (const Suspicion& suspicion : suspicions)
        for (const Variation& remedy : suspicion.remedies)
            if (std::ranges::find(remedies, remedy) == remedies.end())
                remedies.push_back(remedy);
    const std::vector<Point> reruns = runner.run(remedies, before.elapsed * 2);

    std::vector<Advice> advice;
    for (const Suspicion& suspicion : suspicions) {
        std::vector<Point> confirmed;
        std::ranges::copy_if(reruns, std::back_inserter(confirmed), [&](const Point& rerun) {
            return std::ranges::count(suspicion.remedies, rerun.settings) > 0 &&
                   confirms(suspicion, before, rerun);
        });
        if (const auto best = bestOf({.objective = suspicion.measure}, confirmed))
            advice.push_back({.cause = suspicion.cause,
                              .evidence = suspicion.evidence,
                              .rerun = confirmed[*best],
                              .gain = gainIn(suspicion.measure, before, confirmed[*best].figures)});
    }
    return advice;
}

}  // namespace gclab
