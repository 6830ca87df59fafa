#include "core/collectors/g1/policy.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/g1/runtime_objects.h"
#include "core/collectors/parts/reference_parameters.h"

namespace gclab::g1 {
namespace {

/// Copies are expected to take a tenth more room than they need.
constexpr std::uint64_t copyRoomPercent = 110;
/// Of the pause target, for the cards that refinement has not reached.
constexpr double backlogShare = 0.1;

std::vector<double> survivingShares(const RegionList& regions) {
    std::vector<double> shares;
    for (const Region* const region : regions)
        shares.push_back(static_cast<double>(region->survived.count()) /
                         static_cast<double>((region->end - region->bottom).count()));
    return shares;
}

Milliseconds timeOf(Phase phase, const Pause& pause) {
    return pause.phases.at(static_cast<std::size_t>(phase));
}

}  // namespace

RegionList Plan::regions() const {
    RegionList all = eden;
    all.insert(all.end(), survivors.begin(), survivors.end());
    all.insert(all.end(), old.begin(), old.end());
    return all;
}

Policy::Policy(const Settings& settings, Regions& regions, RememberedSets& sets, Refinement& refinement)
    : regions_{regions},
      refinement_{refinement},
      preventive_{settings[preventive]},
      survivorRatio_{settings[hotspot::survivorRatio]},
      pauseTarget_{settings[pauseTarget]},
      predictor_{settings[workerCount]},
      young_{settings, regions.geometry(), predictor_},
      tenuring_{settings},
      threshold_{settings, regions.geometry().capacity()},
      candidates_{settings, regions, sets, predictor_},
      buffers_{settings[workerCount]} {}

std::size_t Policy::edenTarget() const {
    return young_.target() - survivors_.size();
}

bool Policy::wouldOverflow(std::size_t wanted) const {
    const std::size_t eden = regions_.count(Space::Eden);
    const bool nothingToCollect = eden == 0 && survivors_.empty() && candidates_.empty();
    if (!preventive_ || nothingToCollect || wanted > regions_.freeCount())
        return false;
    const auto roomFor = [this](Bytes live) {
        return regions_.geometry().regionsFor(live * copyRoomPercent / 100);
    };
    return roomFor(young_.predictSurvivors(eden)) + roomFor(candidates_.liveInNextBatch()) >
           regions_.freeCount() - wanted;
}

bool Policy::markingIsNeeded(Bytes more) const {
    const std::size_t tenured =
        regions_.count(Space::Old) + regions_.count(Space::Humongous) + regions_.geometry().archiveRegions;
    return !isInCycle() && regions_.geometry().regionSize * tenured + more > threshold_.value();
}

void Policy::requestMarking() {
    if (!isInCycle())
        next_ = Kind::ConcurrentStart;
}

Plan Policy::plan(RegionList eden, Backlog backlog) {
    const std::size_t survivorLimit = (young_.target() + survivorRatio_ - 1) / survivorRatio_;
    tenuring_.adapt(ages_, regions_.geometry().regionSize * survivorLimit);
    RegionList old;
    if (next_ == Kind::Mixed)
        old = candidates_.take(young_.isFixed() ? Milliseconds{}
                                                : pauseTarget_ - young_.predictPause(eden.size()));
    return {.kind = next_,
            .eden = std::move(eden),
            .survivors = survivors_,
            .old = std::move(old),
            .survivorLimit = survivorLimit,
            .tenuringThreshold = tenuring_.threshold(),
            .copiesRuntime = runtimeAge_ && regions_.geometry().hasHotSpotsSizes(),
            .buffers = buffers_,
            .backlog = std::move(backlog)};
}

// Only pauses that have no old regions and no marking beside them are typical.
void Policy::learnSurvival(const Plan& plan) {
    if (plan.kind != Kind::Mixed && !marking_)
        young_.learnSurvival(survivingShares(plan.eden), survivingShares(plan.survivors));
}

void Policy::markingStarted(ModelTime now) {
    marking_ = true;
    cycleStart_ = now;
}

void Policy::learn(const Plan& plan, Result result, const Collection& collection, ModelTime now) {
    if (!result.failed)
        learnSpeeds(plan, result, collection, now);
    adjustRefinement(plan, collection.pause());
    if (regions_.geometry().hasHotSpotsSizes())
        buffers_.learn(result.buffered);
    if (runtimeAge_ && ++*runtimeAge_ > plan.tenuringThreshold)
        runtimeAge_.reset();
    survivors_ = std::move(result.survivors);
    ages_ = result.ages;

    const bool mixedIsNext =
        plan.kind == Kind::PrepareMixed || (plan.kind == Kind::Mixed && !candidates_.empty());
    next_ = mixedIsNext ? Kind::Mixed : Kind::Normal;
    if (plan.kind != Kind::ConcurrentStart && markingIsNeeded())
        requestMarking();
    resizeYoung();

    const Bytes size = regions_.geometry().regionSize;
    const std::size_t humongous = regions_.count(Space::Humongous);
    if (plan.kind != Kind::Mixed)
        threshold_.learnGrowth(result.promoted + size * (humongous - std::min(humongous, humongousRegions_)),
                               now - lastPause_, size * young_.wish());
    else if (cycleStart_)
        threshold_.learnCycle(now - *std::exchange(cycleStart_, std::nullopt));
    prepareForNextPause(now);
}

void Policy::markingEnded() {
    marking_ = false;
    candidates_.choose();
    next_ = candidates_.empty() ? Kind::Normal : Kind::PrepareMixed;
}

void Policy::startOver(ModelTime now) {
    marking_ = false;
    candidates_.clear();
    survivors_.clear();
    runtimeAge_.reset();
    next_ = Kind::Normal;
    if (markingIsNeeded())
        requestMarking();
    young_.forgetSurvivorRates();
    resizeYoung();
    prepareForNextPause(now);
}

void Policy::learnSpeeds(const Plan& plan, const Result& result, const Collection& collection,
                         ModelTime now) {
    const Pause& pause = collection.pause();
    const std::uint64_t runtimeCards = runtimeAge_ ? runtime::cards : 0;
    predictor_.learn({.total = collection.now() - pause.start,
                      .onCards = timeOf(Phase::Cards, pause),
                      .onCopying = timeOf(Phase::Copy, pause),
                      .onRegions = timeOf(Phase::Regions, pause),
                      .cards = pause.figures[Figure::CardsScanned] + runtimeCards,
                      .loggedCards = plan.backlog.cards.size() + runtimeCards,
                      .entries = plan.backlog.entries,
                      .copied = result.copied,
                      .regions = plan.eden.size() + plan.survivors.size() + plan.old.size()},
                     plan.kind == Kind::Mixed);
    young_.learnAllocationRate(plan.eden.size(), now - lastPause_);
}

void Policy::resizeYoung() {
    std::vector<Bytes> used;
    for (const Region* const region : survivors_)
        used.push_back(region->used());
    young_.resize(used, regions_.freeCount(), next_ == Kind::Mixed);
}

void Policy::adjustRefinement(const Plan& plan, const Pause& pause) {
    const std::size_t logged = plan.backlog.cards.size();
    const auto scanned = std::max<std::uint64_t>({pause.figures[Figure::CardsScanned], logged, 1});
    refinement_.adjust(logged, timeOf(Phase::Cards, pause) * logged / scanned, pauseTarget_ * backlogShare);
}

void Policy::prepareForNextPause(ModelTime now) {
    humongousRegions_ = regions_.count(Space::Humongous);
    lastPause_ = now;
}

}  // namespace gclab::g1
