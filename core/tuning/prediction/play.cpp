#include "core/tuning/prediction/play.h"

#include <algorithm>
#include <utility>

namespace gclab::prediction {

double Play::pauseTotal() const {
    double total = 0;
    for (const PlayedPause& pause : pauses)
        total += pause.duration;
    return total;
}

Stage::Halt Stage::run(double edenSize, double oldRoom, double deadline) {
    if (script_.stop.stop_requested())
        play_.outcome = Outcome::Cancelled;
    else if (play_.pauses.size() >= mostPlayedPauses)
        play_.outcome = Outcome::TimeLimit;
    if (play_.outcome != Outcome::Finished)
        return Halt::Ended;

    const Observations& seen = script_.seen;
    demandedFull_.reset();
    // The logged edens fall a few bytes short of full, which must not add up to a pause fewer.
    std::pair next{seen.bornInEden.passes(seen.bornInEden.at(edenSince_) + edenSize * (1 - 1e-6)),
                   Halt::EdenFull};
    next = std::min(next, {seen.bornOld.passes(seen.bornOld.at(now_) + oldRoom), Halt::OldFull});
    next = std::min(next, {deadline, Halt::Deadline});
    if (nextDemand_ < seen.demands.size() && seen.demands[nextDemand_].at <= next.first) {
        const Demand& demand = seen.demands[nextDemand_++];
        next = {demand.at, demand.isFull() ? Halt::FullDemanded : Halt::MarkingDemanded};
        demandedFull_ = demand.full;
    }
    next = std::min(next, {seen.end, Halt::Ended});
    now_ = std::max(now_, next.first);
    return next.second;
}

Stage::Scavenged Stage::scavenge(unsigned threshold, double room) {
    const double eden = this->eden();
    groups_.insert(groups_.begin(), {edenSince_, now_});
    std::array<double, maxAge + 1> alive{};
    Scavenged result;
    double staying = 0;
    for (std::size_t age = 0; age < groups_.size(); ++age) {
        const Group& group = groups_[age];
        alive.at(age) = group.share * script_.program.demography.alive(group.bornFrom, group.bornTo, now_);
        if (age == 0)
            alive[0] = std::min(alive[0], eden);
        result.copied += alive.at(age);
        staying += age < threshold ? alive.at(age) : 0;
    }
    result.survivorsShare = survivors_ > 0 ? std::min((result.copied - alive[0]) / survivors_, 1.0) : 0;

    groups_.resize(std::min<std::size_t>(groups_.size(), threshold));
    while (!groups_.empty() && alive.at(groups_.size() - 1) < 1)
        groups_.pop_back();
    const double fitting = staying > room ? room / staying : 1;
    ages_ = {};
    for (std::size_t age = 0; age < groups_.size(); ++age) {
        groups_[age].share *= fitting;
        ages_.at(age) = toBytes(alive.at(age) * fitting);
    }
    survivors_ = staying * fitting;
    result.promoted = std::max(result.copied - survivors_, 0.0);
    result.duration = script_.costs.young(now_, {now_ - edenSince_, result.copied, result.promoted}) +
                      (play_.pauses.empty() ? script_.costs.firstPause() : 0);
    edenSince_ = now_;
    return result;
}

double Stage::durationOfFull(double used, double live) const {
    const double usual = script_.costs.full(used, live);
    if (!demandedFull_)
        return usual;
    return usual * demandedFull_->duration / script_.costs.full(demandedFull_->used, demandedFull_->live);
}

void Stage::emptyYoung() {
    groups_.clear();
    ages_ = {};
    survivors_ = 0;
    edenSince_ = now_;
}

double Stage::eden() const {
    return script_.seen.bornInEden.at(now_) - script_.seen.bornInEden.at(edenSince_);
}

double Stage::takeBornOld() {
    return script_.seen.bornOld.at(now_) - script_.seen.bornOld.at(std::exchange(bornOldSince_, now_));
}

double Stage::shareAliveInEden(double fromDepth, double toDepth) const {
    const double stretch = (now_ - edenSince_) / std::max(eden(), 1.0);
    const double bornFrom = std::max(now_ - toDepth * stretch, edenSince_);
    const double alive = script_.program.demography.alive(bornFrom, now_ - fromDepth * stretch, now_);
    return std::clamp(alive / (toDepth - fromDepth), 0.0, 1.0);
}

double Stage::initialOld(double capacity) const {
    const double resident = script_.seen.resident;
    return resident < capacity ? resident : std::min(resident, (live() + capacity) / 2);
}

void Stage::record(PlayedPause pause) {
    pause.at = now_;
    play_.pauses.push_back(pause);
}

Play Stage::finish(const Occupancy& last, Bytes capacity, Bytes regionSize) && {
    play_.end = now_;
    play_.last = last;
    play_.capacity = capacity;
    play_.regionSize = regionSize;
    return std::move(play_);
}

}  // namespace gclab::prediction
