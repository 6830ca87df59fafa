#pragma once

#include "core/tuning/prediction/observations.h"

namespace gclab::prediction {

/// What a young pause has to do.
struct YoungWork {
    double eden = 0;
    double copied = 0;
    /// Of what is copied.
    double promoted = 0;
};

/// What pauses cost on the machine that wrote the log, for that program's objects, in milliseconds.
class MachineCosts {
public:
    MachineCosts() = default;
    explicit MachineCosts(const Observations& seen);

    double young(double at, const YoungWork& work) const;
    /// The part of that which any pause costs.
    double fixed() const { return fixed_; }
    /// What the first pause of a process costs more: cold caches, and threads to start.
    double firstPause() const { return firstPause_; }
    double full(double used, double live) const;

    double remark() const { return remark_; }
    double cleanup() const { return cleanup_; }
    /// The program's time from Concurrent Start to Remark, and from there to Cleanup.
    double marking(double live) const;
    double rebuilding(double live) const;
    /// The share of the garbage that lies in wholly dead regions.
    double freedByRemark() const { return freedByRemark_; }
    /// What a mixed pause costs more to free `garbage`, when this share of the old regions is alive.
    double mixed(double garbage, double liveShare) const;

private:
    void fitYoung(const Observations& seen);
    void fitLevels(const Observations& seen);
    void fitCycles(const Observations& seen);
    double coldness(const YoungWork& work) const;
    double usualYoung(const YoungWork& work) const;

    double loggedEden_ = 1;
    double fixed_ = 0;
    double perByte_ = 0;
    /// How much dearer or cheaper than usual pauses were, along the clock. It holds the JIT's warming up.
    Series level_;
    double firstPause_ = 0;
    /// Logged costs, over those that `perByte_` suggests.
    double fullFactor_ = 1;
    double mixedFactor_ = 1;
    double markingFactor_ = 1;
    double rebuildingFactor_ = 1;
    double remark_ = 0;
    double cleanup_ = 0;
    double freedByRemark_ = 0.5;
};

}  // namespace gclab::prediction
