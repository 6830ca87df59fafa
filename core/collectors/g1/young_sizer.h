#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/collectors/g1/predictors.h"
#include "core/collectors/g1/regions.h"
#include "core/settings/settings.h"

namespace gclab::g1 {

/// Decides how many young regions there may be before the next pause. A larger eden gives objects longer to
/// die, so it is as large as the pause target and the free regions allow.
class YoungSizer {
public:
    YoungSizer(const Settings& settings, const Geometry& geometry, const PausePredictor& predictor);

    /// Eden and survivor regions together.
    std::size_t target() const { return target_; }
    /// What the target would be if the reserve did not count.
    std::size_t wish() const { return wish_; }
    bool isFixed() const { return fixed_; }

    /// What share survived of each region that a pause has just emptied, the newest first.
    void learnSurvival(std::vector<double> edenShares, std::span<const double> survivorShares);
    void forgetSurvivorRates() { survivorRates_ = {}; }
    void learnAllocationRate(std::size_t edenRegions, Milliseconds sinceLastPause);
    /// Sets the target after a pause, which left this much in each survivor region, the newest first. Before
    /// a mixed pause it is as small as it may be, which leaves the time to the old regions.
    void resize(std::span<const Bytes> survivors, std::size_t freeRegions, bool mixedIsNext);

    /// What a pause is expected to copy and to take, if there were this many eden regions.
    Bytes predictSurvivors(std::size_t edenRegions) const;
    Milliseconds predictPause(std::size_t edenRegions) const;

private:
    std::size_t leastTarget() const;
    Bytes predictEdenSurvivors(std::size_t edenRegions) const;
    bool allows(std::size_t edenRegions) const;

    Geometry geometry_;
    const PausePredictor& predictor_;
    Milliseconds pauseTarget_;
    bool fixed_;
    std::size_t least_;
    std::size_t most_;
    std::size_t reserve_;
    bool isFirstEden_ = true;
    SurvivalRates edenRates_;
    SurvivalRates survivorRates_;
    /// Eden regions a millisecond.
    Forecast allocationRate_;
    // As the last pause left them.
    std::size_t survivorRegions_ = 0;
    /// The free regions outside the reserve.
    std::size_t unreserved_ = 0;
    /// What is expected to survive again.
    Bytes fromSurvivors_;
    std::size_t wish_ = 0;
    std::size_t target_ = 0;
};

}  // namespace gclab::g1
