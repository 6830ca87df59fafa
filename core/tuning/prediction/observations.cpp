#include "core/tuning/prediction/observations.h"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <optional>
#include <string_view>
#include <utility>

#include "core/analysis/range_figures.h"
#include "core/collectors/g1/g1_terms.h"
#include "core/collectors/hotspot/hotspot_parameters.h"
#include "core/collectors/parts/reference_parameters.h"

namespace gclab::prediction {
namespace {

constexpr std::uint64_t mostPausesRead = 16'384;
constexpr std::uint64_t sampledStretches = 16;
/// Both collectors may leave this share of the old generation as garbage, to save work.
constexpr double toleratedGarbage = 0.05;
/// For a log with no times, so that G1's policy has some clock.
constexpr double nominalBytesPerMillisecond = 0.25 * mebibyte;

/// Serial's three spaces have the same places as G1's first three.
const SpaceUsage& spaceOf(const HeapUsage& usage, g1::Space space) {
    return usage.at(static_cast<std::size_t>(space));
}

double usedIn(const HeapUsage& usage) {
    return sizeOf(totalUsed(usage));
}

bool termHas(const std::vector<Term>& terms, std::size_t index, std::string_view words) {
    return index < terms.size() && terms[index].name.find(words) != std::string::npos;
}

/// A log of totals alone shows what the heap gained, in whole MiB, and not where. The survivors are taken to
/// be a few pauses' promotion.
void guessSurvivors(std::vector<Scavenge>& scavenges, double rounding) {
    constexpr std::size_t reach = 4;
    const std::vector<Scavenge> logged = scavenges;
    for (std::size_t index = 0; index < logged.size(); ++index) {
        const std::size_t first = index - std::min(index, reach);
        const std::size_t last = std::min(index + reach + 1, logged.size());
        double mean = 0;
        for (std::size_t near = first; near < last; ++near)
            mean += logged[near].promoted / static_cast<double>(last - first);
        Scavenge& one = scavenges[index];
        if (one.kind == Scavenge::Kind::Full)
            continue;
        if (std::abs(one.promoted - mean) <= 2 * rounding)
            one.promoted = mean;
        one.survivors = std::clamp(4 * one.promoted, one.survivorRoom / 3, one.survivorRoom);
    }
}

class Observer {
public:
    Observer(const Timeline& log, const Settings& logged)
        : log_{log},
          terms_{log.description().terms},
          heap_{sizeOf(logged[hotspot::heapSize])},
          survivorRatio_{static_cast<double>(logged[hotspot::survivorRatio])} {
        const RunDescription& run = log.description();
        seen_.isG1 = run.collector == "g1";
        seen_.hasClock = !run.lacks(LogData::Clock);
        seen_.hasSpaces = !run.lacks(LogData::Spaces);
        seen_.hasAges = !run.lacks(LogData::Ages);
        seen_.fromStart = (!run.log || run.log->fromStart) && log.pauses().firstKept() == 0;
        seen_.rounding = run.log && (seen_.isG1 || !seen_.hasSpaces) ? 0.4 * mebibyte : 0;
        if (const auto told = std::ranges::find(run.settings, workerCount.key, &Assignment::key);
            told != run.settings.end())
            std::from_chars(told->value.data(), told->value.data() + told->value.size(), seen_.workers);
        for (Series* series : {&seen_.programTime, &seen_.bornInEden, &seen_.bornOld})
            series->add(0, 0);
    }

    Observations observe() && {
        const PauseRecord& pauses = log_.pauses();
        const std::uint64_t kept = pauses.count() - pauses.firstKept();
        seen_.repeats = (pauses.count() + mostPausesRead - 1) / mostPausesRead;
        if (seen_.repeats == 1) {
            readStretch(pauses.firstKept(), pauses.count());
            readTail();
        } else {
            const std::uint64_t part = kept / sampledStretches;
            const std::uint64_t length = std::min(pauses.count() / seen_.repeats / sampledStretches, part);
            for (std::uint64_t stretch = 0; stretch < sampledStretches; ++stretch)
                samplePart(pauses.firstKept() + stretch * part, part, length);
        }
        if (!seen_.hasSpaces)
            guessSurvivors(seen_.scavenges, seen_.rounding);
        return std::move(seen_);
    }

private:
    /// A marking cycle under way. `sums` is of this one alone.
    struct Cycle {
        double at = 0;
        double startTime = 0;
        bool cleanedUp = false;
        Cycles sums;
    };

    /// If the sample misses the old collections of its part, the least occupancy there stands in for them.
    void samplePart(std::uint64_t first, std::uint64_t part, std::uint64_t length) {
        const std::size_t readings = seen_.readings.size();
        const std::uint64_t start = first + (part - length) / 2;
        readStretch(start, start + length);
        const PauseRecord& pauses = log_.pauses();
        const PauseTotals whole =
            pausesIn(pauses, {pauses.at(first).start, pauses.at(first + part - 1).end()});
        if (seen_.readings.size() == readings && whole.byReach[Reach::Young] < whole.count)
            addReading(seen_.end, usedIn(whole.emptiest));
    }

    void readStretch(std::uint64_t first, std::uint64_t last) {
        const PauseRecord& pauses = log_.pauses();
        previous_ = {};
        cycle_.reset();
        lastNumber_.reset();
        if (first > 0 || !seen_.fromStart) {
            previous_ = pauses.at(first++);
            allocated_ = 0;
        }
        survivors_ = survivorsOf(previous_);
        old_ = oldAfter(previous_);
        if (seen_.scavenges.empty())
            seen_.resident = usedIn(previous_.after);
        for (; first < last; ++first) {
            const Pause pause = pauses.at(first);
            if (first + 1 < pauses.count() && isAbandoned(pause, first)) {
                ++seen_.abandoned;
                continue;
            }
            read(pause);
            previous_ = pause;
        }
        endCycle();
    }

    bool isAbandoned(const Pause& pause, std::uint64_t index) const {
        if (seen_.isG1 || pause.reach != Reach::Young || totalUsed(pause.before) != totalUsed(pause.after))
            return false;
        const Pause next = log_.pauses().at(index + 1);
        return next.reach == Reach::Full && pause.duration < next.duration / 10;
    }

    void read(const Pause& pause) {
        if (seen_.hasClock)
            time_ += std::max(toMilliseconds(pause.start - previous_.end()), 0.0);
        allocated_ += std::max(usedIn(pause.before) - usedIn(previous_.after), 0.0);
        if (pause.reach == Reach::Marking)
            return readMarkingStep(pause);

        noteNumberOf(pause);
        Scavenge one = advanceTo(pause);
        if (pause.reach == Reach::Full)
            readFull(pause, one);
        else
            readYoung(pause, one);
        survivors_ = one.survivors;
        old_ = oldAfter(pause);
        if (one.allocated > 0 || one.kind == Scavenge::Kind::Full)
            seen_.scavenges.push_back(one);
    }

    /// A marking cycle takes a number too, and so does a pause that was abandoned or holds another.
    void noteNumberOf(const Pause& collection) {
        constexpr std::uint64_t longestStep = 3;
        if (lastNumber_ && collection.logged.id > *lastNumber_ + longestStep)
            ++seen_.gaps;
        lastNumber_ = collection.logged.id;
    }

    /// Moves the allocation clock to the pause.
    Scavenge advanceTo(const Pause& pause) {
        const auto growthOf = [&](g1::Space space) {
            return sizeOf(spaceOf(pause.before, space).used) - sizeOf(spaceOf(previous_.after, space).used);
        };
        double eden = std::exchange(allocated_, 0);
        bornOld_ = 0;
        if (seen_.hasSpaces) {
            eden = seen_.isG1 ? sizeOf(spaceOf(pause.before, g1::Space::Eden).committed)
                              : std::max(growthOf(g1::Space::Eden), 0.0);
            bornOld_ = std::max(growthOf(seen_.isG1 ? g1::Space::Humongous : g1::Space::Old), 0.0);
        }
        advance(eden, bornOld_);
        return {.at = seen_.end,
                .allocated = eden + bornOld_,
                .eden = eden,
                .usedAfter = usedIn(pause.after),
                .duration = toMilliseconds(pause.duration)};
    }

    void advance(double eden, double bornOld) {
        seen_.end += eden + bornOld;
        if (!seen_.hasClock)
            time_ = seen_.end / nominalBytesPerMillisecond;
        seen_.programTime.add(seen_.end, time_);
        seen_.bornInEden.add(seen_.end, seen_.bornInEden.lastY() + eden);
        seen_.bornOld.add(seen_.end, seen_.bornOld.lastY() + bornOld);
    }

    void readTail() {
        const auto samples = log_.samples();
        const bool sampled = !samples.empty() && samples.back().time >= log_.latest().time;
        const double used = usedIn(sampled ? samples.back().usage : log_.latest().usage);
        time_ += std::max(toMilliseconds(log_.elapsed() - previous_.end()), 0.0);
        // The byte more lets the last pause happen in a replay, too.
        advance(allocated_ + std::max(used - usedIn(previous_.after), 0.0) + 1, 0);
    }

    void readFull(const Pause& pause, Scavenge& one) {
        one.kind = Scavenge::Kind::Full;
        endCycle();
        addReading(one.at, one.usedAfter);
        seen_.fulls.push_back({usedIn(pause.before), one.usedAfter, one.duration});
        if (isDemanded(pause))
            seen_.demands.push_back({one.at, seen_.fulls.back()});
    }

    void readYoung(const Pause& pause, Scavenge& one) {
        const bool mixed = termHas(terms_.kinds, pause.kind, "(Mixed)");
        const bool failed =
            pause.figures[Figure::StrandedBytes] > 0 || termHas(terms_.causes, pause.cause, "failed");
        one.survivors = survivorsOf(pause);
        one.survivorRoom = survivorRoomOf(pause, one.eden);
        // Serial logs the threshold for the next pause, and G1 that for this one.
        one.threshold = (seen_.isG1 ? pause : previous_).figures[Figure::TenuringThreshold];
        std::ranges::transform(pause.survivorsByAge, one.ages.begin(),
                               [](Bytes size) { return static_cast<float>(size.count()); });

        const double growth = oldAfter(pause) - old_ - (seen_.isG1 ? 0 : bornOld_);
        if (mixed || failed) {
            one.kind = Scavenge::Kind::Blurred;
            one.promoted = seen_.scavenges.empty() ? 0 : seen_.scavenges.back().promoted;
        } else {
            // Where rounding makes the old space shrink, the next pause pays it back.
            one.promoted = std::clamp(growth + owed_, 0.0, one.eden + survivors_);
            owed_ = std::clamp(growth + owed_, -mebibyte, 0.0);
        }
        seen_.freedEagerly += std::max(sizeOf(spaceOf(pause.before, g1::Space::Humongous).used) -
                                           sizeOf(spaceOf(pause.after, g1::Space::Humongous).used),
                                       0.0);

        if (termHas(terms_.kinds, pause.kind, "Concurrent Start")) {
            endCycle();
            cycle_ = {.at = one.at, .startTime = time_, .sums = {.count = 1, .usedAtStart = one.usedAfter}};
            if (isDemanded(pause))
                seen_.demands.push_back({one.at, std::nullopt});
        } else if (mixed && cycle_) {
            cycle_->sums.mixedTime += one.duration;
            cycle_->sums.freedByMixed += std::max(one.promoted - growth, 0.0);
        }
    }

    void readMarkingStep(const Pause& pause) {
        const double freed = std::max(usedIn(pause.before) - usedIn(pause.after), 0.0);
        old_ -= freed;
        if (!cycle_)
            return;
        Cycles& sums = cycle_->sums;
        sums.freedByRemark += freed;
        cycle_->cleanedUp = termHas(terms_.kinds, pause.kind, "Cleanup");
        if (cycle_->cleanedUp) {
            sums.cleanups = toMilliseconds(pause.duration);
            sums.rebuilding = time_ - cycle_->startTime - sums.marking;
        } else {
            sums.remarks = toMilliseconds(pause.duration);
            sums.marking = time_ - cycle_->startTime;
        }
    }

    void endCycle() {
        const std::optional<Cycle> cycle = std::exchange(cycle_, std::nullopt);
        if (!cycle || !cycle->cleanedUp)
            return;
        const Cycles& sums = cycle->sums;
        for (const auto member :
             {&Cycles::count, &Cycles::marking, &Cycles::rebuilding, &Cycles::remarks, &Cycles::cleanups,
              &Cycles::usedAtStart, &Cycles::freedByRemark, &Cycles::freedByMixed, &Cycles::mixedTime})
            seen_.cycles.*member += sums.*member;
        addReading(cycle->at, std::max(sums.usedAtStart - sums.freedByRemark - sums.freedByMixed, 0.0));
    }

    void addReading(double at, double most) {
        seen_.readings.push_back({at, most, std::min(toleratedGarbage * heap_, most / 2)});
    }

    bool isDemanded(const Pause& pause) const {
        return std::ranges::any_of(
            std::array{"System.gc", "Metadata", "Heap Dump", "Heap Inspection", "Diagnostic", "Periodic",
                       "JvmtiEnv", "CodeCache"},
            [&](std::string_view words) { return termHas(terms_.causes, pause.cause, words); });
    }

    /// The ages are exact, where G1's spaces are in whole regions.
    static double survivorsOf(const Pause& pause) {
        const Bytes aged = std::accumulate(pause.survivorsByAge.begin(), pause.survivorsByAge.end(), 0_B);
        return sizeOf(aged > 0_B ? aged : spaceOf(pause.after, g1::Space::Survivor).used);
    }

    double survivorRoomOf(const Pause& pause, double eden) const {
        if (!seen_.hasSpaces)
            return eden / survivorRatio_;
        if (!seen_.isG1)
            return sizeOf(spaceOf(pause.after, g1::Space::Survivor).committed) / 2;
        const double region = std::max(static_cast<double>(pause.figures[Figure::RegionBytes]), 1.0);
        const double young = eden + sizeOf(spaceOf(pause.before, g1::Space::Survivor).committed);
        return std::ceil(young / region / survivorRatio_) * region;
    }

    double oldAfter(const Pause& pause) const {
        if (!seen_.hasSpaces)
            return usedIn(pause.after);
        return usedIn(pause.after) - survivorsOf(pause) - sizeOf(spaceOf(pause.after, g1::Space::Eden).used) -
               sizeOf(spaceOf(pause.after, g1::Space::Humongous).used);
    }

    const Timeline& log_;
    const CollectorTerms& terms_;
    double heap_;
    double survivorRatio_;
    Observations seen_;

    Pause previous_;
    std::optional<Cycle> cycle_;
    std::optional<std::uint64_t> lastNumber_;
    double time_ = 0;
    /// Since eden was last emptied, going by the totals.
    double allocated_ = 0;
    double bornOld_ = 0;
    // As that left them.
    double survivors_ = 0;
    double old_ = 0;
    double owed_ = 0;
};

}  // namespace

double Observations::typicalEden() const {
    std::vector<double> edens;
    for (const Scavenge& one : scavenges)
        if (one.kind == Scavenge::Kind::Young)
            edens.push_back(one.allocated);
    return quantileOf(std::move(edens));
}

Observations observe(const Timeline& log, const Settings& logged) {
    return Observer{log, logged}.observe();
}

}  // namespace gclab::prediction
