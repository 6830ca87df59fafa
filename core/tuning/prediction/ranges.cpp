#include <algorithm>
#include <cmath>
#include <type_traits>

#include "core/tuning/prediction/fit.h"
#include "core/tuning/prediction/predicted_timeline.h"

// Each doubt is the logarithm of a factor. They are independent, and so add as the sides of a right angle.
namespace gclab::prediction {
namespace {

// These are set so that the ranges hold about five in six of the real runs that they were tried on.
constexpr double serialNoise = 0.35;
constexpr double g1Noise = 0.37;
constexpr double doubtOfOnePause = 0.2;
/// For each factor of e between the two edens.
constexpr double doubtPerDistance = 0.14;
/// The noise above has some of the explanations' spread in it already.
constexpr double spreadWeight = 0.6;

template <class Amount>
double numberOf(Amount amount) {
    if constexpr (std::is_arithmetic_v<Amount>)
        return static_cast<double>(amount);
    else
        return toMilliseconds(amount);
}

double logRatio(double one, double other) {
    return one > 0 && other > 0 ? std::log(one / other) : 0;
}

struct Span {
    double low = 0;
    double high = 0;
};

class RangeMaker {
public:
    RangeMaker(const Fit& fit, const Plays& plays)
        : fit_{fit}, plays_{plays}, middle_{figuresOf(plays.middle, fit.seen)} {}

    PredictedRange make() const {
        Span pauses = spanOf(&Outlook::pauses, countDoubt());
        Span fulls = spanOf(&Outlook::fullCollections, 0.25);
        fulls.low = std::max(fulls.low, demandedFulls());
        pauses.low = std::max(pauses.low, demandedFulls());
        // Much of a miss in the total is the logged run's own bad luck.
        Span total = spanOf(&Outlook::pauseTotal, timeDoubt(), 0.6);
        // One slow pause is luck, and luck only ever makes it slower.
        Span p99 = spanOf(&Outlook::p99, timeDoubt());
        Span longest = spanOf(&Outlook::longest, timeDoubt());
        p99.high *= 1.15;
        longest.high = std::max(1.3 * longest.high, p99.high);
        if (plays_.isTight) {
            const double full =
                fit_.costs.full(sizeOf(plays_.middle.capacity), fit_.explanations.back().live.highest());
            fulls.high += std::max(pauses.high / 20, 1.0);
            total.high += fulls.high * full;
            pauses.high *= 1.5;
            longest.high = std::max(longest.high, 1.5 * full);
            p99.high = std::max(p99.high, full);
        }
        return {
            .hopeful = endOf(std::floor(pauses.low), std::floor(fulls.low), total.low, p99.low, longest.low),
            .cautious =
                endOf(std::ceil(pauses.high), std::round(fulls.high), total.high, p99.high, longest.high)};
    }

private:
    /// There is no doubt about these, so long as the play gets as far as them. A sampled log's are not
    /// scaled up, since the rest of it may have had none.
    double demandedFulls() const {
        const auto demanded = std::ranges::count_if(fit_.seen.demands, &Demand::isFull);
        return std::min(numberOf(demanded), numberOf(middle_.fullCollections));
    }

    double distance() const { return std::abs(std::log(plays_.edenRatio(fit_.seen))); }
    double blindness() const { return (fit_.seen.hasSpaces ? 0 : 0.35) + (fit_.seen.hasAges ? 0 : 0.15); }

    /// Serial's eden is fixed. G1's follows what it has seen, and so differs from run to run.
    double countDoubt() const {
        const double own =
            fit_.seen.isG1 ? 0.12 + 0.05 * distance() + blindness() / 2 : 0.02 + blindness() / 8;
        return std::hypot(own, fit_.logged.resized ? 0.15 : 0);
    }

    double timeDoubt() const {
        const double noise = fit_.seen.isG1 ? g1Noise : serialNoise;
        const double few =
            doubtOfOnePause /
            std::sqrt(std::max(numberOf(std::min(middle_.pauses, fit_.replay.logged.pauses)), 1.0));
        const double unseenCosts = playsUnloggedKinds() ? 0.15 : 0;
        return std::hypot(std::hypot(noise, few, doubtPerDistance * distance()), blindness(), unseenCosts);
    }

    bool playsUnloggedKinds() const {
        const auto has = [this](Reach reach) {
            return std::ranges::find(plays_.middle.pauses, reach, &PlayedPause::reach) !=
                   plays_.middle.pauses.end();
        };
        return (has(Reach::Full) && fit_.seen.fulls.empty()) ||
               (has(Reach::Marking) && fit_.seen.cycles.count == 0);
    }

    /// To `doubt` come the spread of the explanations, and the replay's miss on the side where the log lay.
    template <class Amount>
    Span spanOf(Amount Outlook::*figure, double doubt, double missWeight = 1) const {
        const double middle = numberOf(middle_.*figure);
        Span seen{middle, middle};
        for (const Outlook& one : plays_.finished)
            seen = {std::min(seen.low, numberOf(one.*figure)), std::max(seen.high, numberOf(one.*figure))};
        const double miss =
            logRatio(numberOf(fit_.replay.logged.*figure), numberOf(fit_.replay.replayed.*figure));
        const double below =
            std::hypot(doubt, spreadWeight * logRatio(middle, seen.low), missWeight * std::min(miss, 0.0));
        const double above =
            std::hypot(doubt, spreadWeight * logRatio(seen.high, middle), missWeight * std::max(miss, 0.0));
        return {std::min(middle * std::exp(-below), seen.low), std::max(middle * std::exp(above), seen.high)};
    }

    Outlook endOf(double pauses, double fulls, double total, double p99, double longest) const {
        const double running = toMilliseconds(middle_.elapsed - middle_.pauseTotal);
        return {.pauses = static_cast<std::uint64_t>(pauses),
                .fullCollections = static_cast<std::uint64_t>(fulls),
                .pauseTotal = toTime(total),
                .p99 = toTime(p99),
                .longest = toTime(longest),
                .elapsed = toTime(running + total),
                .throughput = total > 0 ? std::max(running / (running + total), 1e-9) : 1};
    }

    const Fit& fit_;
    const Plays& plays_;
    Outlook middle_;
};

}  // namespace

PredictedRange rangeOf(const Fit& fit, const Plays& plays) {
    PredictedRange range = RangeMaker{fit, plays}.make();
    if (plays.someRanOut)
        range.cautious.throughput = 0;
    range.cautions = cautionsFor(fit, plays);
    return range;
}

}  // namespace gclab::prediction
