#include "core/tuning/calibration/cost_fit.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <Eigen/Cholesky>

namespace gclab {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Gauss-Newton steps on the logarithms of both costs and times, so costs stay positive and errors are
/// relative. Each step weighs the timings afresh, which makes it Huber's (1964) robust regression.
class CostFit {
public:
    CostFit(std::span<const Timing> timings, const CostTable& guess, std::span<const Work> held)
        : guessed_(std::ssize(timings), CostTable::size), weights_(std::ssize(timings)) {
        for (Eigen::Index row = 0; row < guessed_.rows(); ++row) {
            const Timing& timing = timings[row];
            weights_[row] = timing.weight;
            for (std::size_t unit = 0; unit < CostTable::size; ++unit)
                guessed_(row, static_cast<Eigen::Index>(unit)) =
                    static_cast<double>(timing.work.values[unit]) *
                    static_cast<double>(guess.values[unit].count()) /
                    static_cast<double>(timing.real.count());
        }
        for (const Work work : everyWork()) {
            const auto unit = static_cast<Eigen::Index>(work);
            const bool isHeld = infoOf(work).payer == Payer::Background || std::ranges::count(held, work) > 0;
            isFree_[unit] = !isHeld && guessed_.col(unit).sum() > 0 ? 1 : 0;
        }
    }

    /// By how much to multiply each guess.
    ArrayXd solve() const {
        const double speed = -(weights_ * guessed_.rowwise().sum().array().log()).sum() / weights_.sum();
        const ArrayXd scaled = isFree_ * speed;
        ArrayXd logs = scaled;
        for (int step = 0; step < steps; ++step)
            logs += stepFrom(logs, scaled).min(longestStep).max(-longestStep) * damping;
        return logs.exp();
    }

private:
    static constexpr int steps = 300;
    static constexpr double longestStep = 0.5;
    static constexpr double damping = 0.5;
    /// An error beyond this counts in proportion, and not by its square.
    static constexpr double usualError = 0.1;
    /// Moving a cost by a factor of e is as bad as an error of 10% in one timing.
    static constexpr double pull = 0.01;

    ArrayXd stepFrom(const ArrayXd& logs, const ArrayXd& anchor) const {
        const MatrixXd parts = guessed_ * logs.exp().matrix().asDiagonal();
        const ArrayXd ratios = parts.rowwise().sum();
        const ArrayXd errors = ratios.log();
        const MatrixXd slopes =
            ratios.inverse().matrix().asDiagonal() * parts * isFree_.matrix().asDiagonal();
        const VectorXd weights = weights_ * usualError / errors.abs().max(usualError);

        MatrixXd curvature = slopes.transpose().lazyProduct(weights.asDiagonal() * slopes);
        curvature.diagonal().array() += pull;
        const VectorXd gradient =
            slopes.transpose() * weights.cwiseProduct(errors.matrix()) + pull * (logs - anchor).matrix();
        return -curvature.llt().solve(gradient).array();
    }

    /// For each timing and unit, the share of the real time that the guess charges for it.
    MatrixXd guessed_;
    ArrayXd weights_;
    ArrayXd isFree_{CostTable::size};
};

/// No fit is better than three digits.
ModelTime roundedCost(double picoseconds) {
    const double grain = std::pow(10.0, std::max(0.0, std::floor(std::log10(picoseconds)) - 2));
    return ModelTime{std::llround(std::round(picoseconds / grain) * grain)};
}

}  // namespace

CostTable fitCosts(std::span<const Timing> timings, const CostTable& guess, std::span<const Work> held) {
    std::vector<Timing> telling;
    std::ranges::copy_if(timings, std::back_inserter(telling), [&](const Timing& timing) {
        return timing.weight > 0 && timing.real > ModelTime{} && costOf(timing.work, guess) > ModelTime{};
    });
    if (telling.empty())
        return guess;
    const ArrayXd factors = CostFit{telling, guess, held}.solve();
    CostTable fitted = guess;
    for (const Work work : everyWork())
        if (const double factor = factors[static_cast<Eigen::Index>(work)]; factor != 1)
            fitted[work] = std::clamp(roundedCost(static_cast<double>(guess[work].count()) * factor),
                                      lowestCost, infoOf(work).highestCost);
    return fitted;
}

}  // namespace gclab
