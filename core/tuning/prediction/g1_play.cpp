#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/g1/marking_threshold.h"
#include "core/collectors/g1/young_sizer.h"
#include "core/tuning/prediction/play.h"

namespace gclab::prediction {
namespace {

using g1::Kind;

/// The young sizer and the marking threshold are the simulated collector's own. The old regions are only a
/// sum, of which marking finds all but the live size to be garbage.
class G1Play {
public:
    explicit G1Play(const Script& script)
        : script_{script},
          settings_{script.settings},
          stage_{script},
          geometry_{g1::geometryFor(settings_)},
          region_{sizeOf(geometry_.regionSize)},
          heap_{sizeOf(geometry_.capacity())},
          predictor_{script.seen.workers},
          sizer_{settings_, geometry_, predictor_},
          tenuring_{settings_},
          threshold_{settings_, geometry_.capacity()},
          old_{stage_.initialOld(0.8 * heap_)} {
        resize();
    }

    Play play() && {
        for (;;) {
            const Stage::Halt halt =
                stage_.run(edenSize(), humongousRoom(), cycle_ ? cycle_->nextStep : HUGE_VAL);
            humongous_ += stage_.takeBornOld();
            switch (halt) {
                case Stage::Halt::Ended:
                    return std::move(stage_).finish(occupancy(), geometry_.capacity(), geometry_.regionSize);
                case Stage::Halt::EdenFull: evacuate(g1::Cause::EdenFull); break;
                case Stage::Halt::FullDemanded: collectAll(g1::Cause::UserRequest); break;
                case Stage::Halt::Deadline: cycle_->remarked ? cleanUp() : remark(); break;
                case Stage::Halt::OldFull:
                case Stage::Halt::MarkingDemanded:
                    if (!cycle_)
                        next_ = Kind::ConcurrentStart;
                    evacuate(halt == Stage::Halt::OldFull ? g1::Cause::HumongousAllocation
                                                          : g1::Cause::UserRequest);
            }
        }
    }

private:
    /// From Concurrent Start to the last mixed pause.
    struct Cycle {
        double startTime = 0;
        double live = 0;
        /// What is still to be freed.
        double garbage = 0;
        /// Where on the clock Remark or Cleanup falls due.
        double nextStep = HUGE_VAL;
        bool remarked = false;
        /// The share that is alive of the regions that Remark left.
        double liveShare = 0;
        /// The garbage that a mixed pause takes at least.
        double batch = 0;
        bool hasMixed = false;
    };

    double regionsFor(double size) const { return std::ceil(size / region_); }
    double percentOfHeap(const Parameter<std::uint32_t>& percent) const {
        return heap_ * settings_[percent] / 100;
    }
    /// One region more is the JVM's archive.
    double tenured() const { return region_ * (regionsFor(old_) + regionsFor(humongous_) + 1); }
    double freeOfEden() const {
        return std::max(heap_ - tenured() - region_ * regionsFor(stage_.survivors()), 0.0);
    }
    Occupancy occupancy() const { return {stage_.eden(), stage_.survivors(), old_, humongous_}; }
    bool markingIsNeeded() const { return !cycle_ && tenured() > sizeOf(threshold_.value()); }

    double edenSize() const {
        const double target = static_cast<double>(sizer_.target()) - regionsFor(stage_.survivors());
        return std::max(std::min(target * region_, freeOfEden()), region_);
    }

    /// Humongous objects bring a pause on when they cross the marking threshold, or find no room.
    double humongousRoom() const {
        const double room = cycle_ ? freeOfEden() - edenSize() / 2 : sizeOf(threshold_.value()) - tenured();
        return std::max(room, region_);
    }

    void record(Kind kind, g1::Cause cause, double duration, const Occupancy& before, double promoted = 0) {
        const bool marks = kind == Kind::Remark || kind == Kind::Cleanup;
        const Reach collects = kind == Kind::Full ? Reach::Full : Reach::Young;
        stage_.record({.duration = duration,
                       .reach = marks ? Reach::Marking : collects,
                       .kind = static_cast<std::uint8_t>(kind),
                       .cause = static_cast<std::uint8_t>(cause),
                       .before = before,
                       .after = occupancy(),
                       .promoted = promoted});
    }

    void evacuate(g1::Cause cause) {
        const Kind kind = next_;
        const Occupancy before = occupancy();
        const double oldBefore = old_;
        const std::vector<double> edenShares =
            kind != Kind::Mixed && !isMarking() ? survivalOfEden() : std::vector<double>{};
        const double survivorRoom =
            region_ * std::ceil(static_cast<double>(sizer_.target()) / settings_[hotspot::survivorRatio]);
        tenuring_.adapt(stage_.ages(), toBytes(survivorRoom));

        Stage::Scavenged done = stage_.scavenge(tenuring_.threshold(), survivorRoom);
        old_ += done.promoted + std::exchange(humongous_, 0) * keptShareOfHumongous();
        if (!edenShares.empty())
            sizer_.learnSurvival(edenShares, std::vector(before[1] > 0 ? 1 : 0, done.survivorsShare));
        learnFrom(done, before, old_ - oldBefore);
        if (kind == Kind::Mixed)
            done.duration += collectOldRegions(done.duration);
        record(kind, cause, done.duration, before, done.promoted);

        next_ = kind == Kind::PrepareMixed || (kind == Kind::Mixed && cycle_) ? Kind::Mixed : Kind::Normal;
        if (kind == Kind::ConcurrentStart && (cause != g1::Cause::HumongousAllocation || markingIsNeeded()))
            startMarking();
        if (freeOfEden() < region_)
            return collectAll(g1::Cause::NoRoom);
        resize();
    }

    bool isMarking() const { return cycle_ && cycle_->nextStep < HUGE_VAL; }

    double keptShareOfHumongous() const {
        const double born = script_.seen.bornOld.lastY();
        return born > 0 ? std::max(1 - script_.seen.freedEagerly / born, 0.0) : 0;
    }

    /// By region, the newest first. Older regions differ little, and so are reckoned in growing bands. Once
    /// the forecasts have settled, most pauses are left out to save time.
    std::vector<double> survivalOfEden() {
        constexpr std::size_t pausesToSettle = 256;
        if (++typicalPauses_ > pausesToSettle && typicalPauses_ % 32 != 0)
            return {};
        const auto regions = static_cast<std::size_t>(regionsFor(stage_.eden()));
        std::vector<double> shares;
        while (shares.size() < regions) {
            const std::size_t band =
                std::max<std::size_t>(std::min(shares.size(), regions - shares.size()) / 4, 1);
            const double depth = region_ * static_cast<double>(shares.size());
            shares.insert(shares.end(), band,
                          stage_.shareAliveInEden(depth, depth + region_ * static_cast<double>(band)));
        }
        return shares;
    }

    void learnFrom(const Stage::Scavenged& done, const Occupancy& before, double growth) {
        const g1::Milliseconds ran{stage_.programTime() - std::exchange(lastPause_, stage_.programTime())};
        const auto edenRegions = static_cast<std::size_t>(regionsFor(before[0]));
        predictor_.learn({.total = g1::Milliseconds{done.duration},
                          .onCopying = g1::Milliseconds{std::max(done.duration - script_.costs.fixed(), 0.0)},
                          .copied = toBytes(done.copied),
                          .regions = edenRegions},
                         false);
        sizer_.learnAllocationRate(edenRegions, ran);
        if (next_ != Kind::Mixed)
            threshold_.learnGrowth(toBytes(growth), ran, geometry_.regionSize * sizer_.wish());
    }

    void resize() {
        if (markingIsNeeded())
            next_ = Kind::ConcurrentStart;
        const double regions = regionsFor(stage_.survivors());
        const std::vector survivors(static_cast<std::size_t>(regions),
                                    toBytes(stage_.survivors() / std::max(regions, 1.0)));
        sizer_.resize(survivors, static_cast<std::size_t>(freeOfEden() / region_), next_ == Kind::Mixed);
    }

    double placeAfter(double milliseconds) const {
        return std::min(script_.seen.programTime.passes(stage_.programTime() + milliseconds),
                        2 * script_.seen.end);
    }

    void startMarking() {
        const double live = std::clamp(stage_.live() - stage_.survivors(), 0.0, old_);
        cycle_ = {.startTime = stage_.programTime(),
                  .live = live,
                  .garbage = old_ - live,
                  .nextStep = placeAfter(script_.costs.marking(live))};
    }

    void freeGarbage(double size) {
        old_ -= size;
        cycle_->garbage -= size;
    }

    void remark() {
        const Occupancy before = occupancy();
        freeGarbage(cycle_->garbage * script_.costs.freedByRemark());
        cycle_->remarked = true;
        cycle_->nextStep = placeAfter(script_.costs.rebuilding(cycle_->live));
        record(Kind::Remark, g1::Cause::MarkingDone, script_.costs.remark(), before);
    }

    /// G1 spares the fullest regions, up to the tolerated waste, but keeps at least one pause's worth.
    void cleanUp() {
        const double pauses = settings_[g1::mixedCount];
        Cycle& cycle = *cycle_;
        cycle.nextStep = HUGE_VAL;
        cycle.liveShare = cycle.live / std::max(cycle.live + cycle.garbage, 1.0);
        cycle.garbage = std::max(cycle.garbage - percentOfHeap(g1::heapWastePercent), cycle.garbage / pauses);
        cycle.batch = std::max(cycle.garbage / pauses, region_ / 2);
        next_ = cycle.garbage > region_ / 8 ? Kind::PrepareMixed : Kind::Normal;
        if (next_ == Kind::Normal)
            cycle_.reset();
        record(Kind::Cleanup, g1::Cause::RebuildingDone, script_.costs.cleanup(), occupancy());
    }

    /// Takes the least batch, and more while the pause target allows. Gives the time that this adds.
    double collectOldRegions(double timeForYoung) {
        if (!std::exchange(cycle_->hasMixed, true))
            threshold_.learnCycle(g1::Milliseconds{stage_.programTime() - cycle_->startTime});
        const double perByte = script_.costs.mixed(1, cycle_->liveShare);
        const double timeLeft =
            sizer_.isFixed() ? 0 : toMilliseconds(settings_[g1::pauseTarget]) - timeForYoung;
        const double most = percentOfHeap(g1::mixedMaxPercent) * (1 - cycle_->liveShare / 2);
        const double freed =
            std::min(std::max(std::min(most, timeLeft / perByte), cycle_->batch), cycle_->garbage);
        freeGarbage(freed);
        if (cycle_->garbage < 1)
            cycle_.reset();
        return perByte * freed;
    }

    void collectAll(g1::Cause cause) {
        const Occupancy before = occupancy();
        const double used = old_ + std::exchange(humongous_, 0) + stage_.eden() + stage_.survivors();
        old_ = std::min(stage_.live(), used);
        stage_.emptyYoung();
        cycle_.reset();
        next_ = Kind::Normal;
        record(Kind::Full, cause, stage_.durationOfFull(used, old_), before);
        if (freeOfEden() < 2 * region_)
            return stage_.runOutOfMemory();
        sizer_.forgetSurvivorRates();
        resize();
    }

    const Script& script_;
    const Settings& settings_;
    Stage stage_;
    g1::Geometry geometry_;
    double region_;
    double heap_;
    g1::PausePredictor predictor_;
    g1::YoungSizer sizer_;
    hotspot::Tenuring tenuring_;
    g1::MarkingThreshold threshold_;

    Kind next_ = Kind::Normal;
    std::optional<Cycle> cycle_;
    double old_;
    /// Born since the last pause. Those that it leaves count as old.
    double humongous_ = 0;
    double lastPause_ = 0;
    std::size_t typicalPauses_ = 0;
};

}  // namespace

Play playG1(const Script& script) {
    return G1Play{script}.play();
}

}  // namespace gclab::prediction
