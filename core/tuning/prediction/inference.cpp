#include "core/tuning/prediction/inference.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <span>
#include <utility>

#include "core/collectors/hotspot/tenuring.h"

namespace gclab::prediction {
namespace {

constexpr std::size_t hypothesesWeighed = 600;
/// They are weighed on the end of the log, which is past any warming up.
constexpr std::size_t scavengesWeighed = 160;
/// A JVM's own objects, which are alive in any program.
constexpr double runtimeObjects = 0.5 * mebibyte;

struct Hypothesis {
    SurvivalCurve curve;
    /// The share that never dies of what start-up left behind, or of what was there when the log began.
    double lastingShare = 0;
    /// Where nearly all of eden survived, the log shows only that lives were longer than eden. By this much.
    double outlasting = 1;
    /// Minus the logarithm of its likelihood.
    double misfit = 0;
};

/// Draws hypotheses as they might be before any pause is read. Each doubling of a life is as likely as the
/// next.
class Prior {
public:
    explicit Prior(const Observations& seen)
        : eden_{seen.typicalEden()}, longest_{std::max(seen.end, 8 * eden_)} {
        for (const Scavenge& one : seen.scavenges)
            if (one.kind == Scavenge::Kind::Young)
                shortest_ = std::min(shortest_, std::max(one.allocated, eden_ / 16) / 16);
        longest_ = std::min(longest_, 256 * eden_);
    }

    Hypothesis draw() {
        Hypothesis drawn;
        const int parts = 1 + static_cast<int>(mostParts * uniform());
        for (int part = 0; part < parts; ++part) {
            const bool immortal = part == 0 && uniform() < chanceOfImmortals;
            const double life =
                immortal ? 1e9 * eden_ : shortest_ * std::pow(longest_ / shortest_, uniform());
            const double aliveInEden = std::pow(leastPart, uniform());
            drawn.curve.parts.push_back({aliveInEden / -std::expm1(-eden_ / life), life});
        }
        drawn.lastingShare = std::sqrt(uniform());
        drawn.outlasting = std::lerp(1.0, mostOutlasting, uniform());
        return drawn;
    }

private:
    static constexpr int mostParts = 3;
    static constexpr double chanceOfImmortals = 0.2;
    /// Of what survives eden, beside the largest part.
    static constexpr double leastPart = 1.0 / 16;
    static constexpr double mostOutlasting = 2.5;

    /// The standard fixes the engine's numbers, but not those of its distributions.
    double uniform() { return static_cast<double>(engine_()) * 0x1p-32; }

    std::mt19937 engine_;
    double eden_;
    double shortest_ = HUGE_VAL;
    double longest_;
};

/// Misses of one kind. They are far from independent, so however many there are they count as a few.
class Evidence {
public:
    explicit Evidence(double worth) : worth_{worth} {}

    /// Student's t with 4 degrees of freedom forgives an odd one.
    void add(double off, double deviation) {
        const double miss = off / deviation;
        sum_ += 2.5 * std::log1p(miss * miss / 4);
        ++count_;
    }
    double misfit() const { return sum_ * worth_ / std::max(count_, worth_); }

private:
    double worth_;
    double sum_ = 0;
    double count_ = 0;
};

/// Follows the logged survivor space under one hypothesis, to tell how much of what each pause copied came
/// from eden, and how well the hypothesis foresaw the rest.
class SurvivorTrail {
public:
    SurvivorTrail(const Observations& seen, const Settings& logged, const SurvivalCurve& curve)
        : seen_{seen}, curve_{curve}, tenuring_{logged} {}

    /// What survived from eden.
    double follow(const Scavenge& one) {
        const Carried carried = carryTo(one);
        const bool told = seen_.hasAges && !one.overflowed();
        const double fromEden =
            std::clamp(told ? one.ages[0]
                            : std::max<double>(one.copied() - carried.kept - carried.promoted, one.ages[0]),
                       1.0, std::max(one.eden, 1.0));
        if (inStep_ && one.kind == Scavenge::Kind::Young && !one.overflowed()) {
            if (seen_.hasAges)
                weigh(one.survivors - fromEden, carried.kept, carried.keptOf, one.copied() / 50, 0);
            weigh(one.promoted, carried.promoted,
                  std::max(carried.promotedOf, one.promoted - (seen_.hasSpaces ? seen_.rounding : 0)),
                  one.copied() / 50, seen_.hasSpaces ? seen_.rounding : seen_.rounding / 8);
        }
        settle(one, fromEden);
        return fromEden;
    }

    void empty() {
        groups_.clear();
        inStep_ = true;
    }
    double misfit() const { return evidence_.misfit(); }

private:
    /// The survivors of one age.
    struct Group {
        double bornFrom = 0;
        double bornTo = 0;
        double size = 0;
    };

    /// What is expected of the survivors that were there, and of how much.
    struct Carried {
        double kept = 0;
        double keptOf = 0;
        double promoted = 0;
        double promotedOf = 0;
    };

    Carried carryTo(const Scavenge& one) {
        const unsigned threshold = one.threshold > 0 ? one.threshold : tenuring_.threshold();
        const double before = one.at - one.allocated;
        Carried carried;
        for (std::size_t index = 0; index < groups_.size(); ++index) {
            Group& group = groups_[index];
            const bool stays = index + 1 < threshold;
            (stays ? carried.keptOf : carried.promotedOf) += group.size;
            const double was = curve_.aliveBetween(before - group.bornTo, before - group.bornFrom);
            const double is = curve_.aliveBetween(one.at - group.bornTo, one.at - group.bornFrom);
            group.size *= was > 1e-12 ? std::clamp(is / was, 0.0, 1.0) : 0;
            (stays ? carried.kept : carried.promoted) += group.size;
        }
        groups_.resize(
            std::min<std::size_t>(groups_.size(), std::clamp<std::size_t>(threshold, 1, maxAge) - 1));
        return carried;
    }

    /// A few survivors among many tell nothing, since they may be the runtime's own.
    void weigh(double logged, double expected, double outOf, double noise, double rounding) {
        if (outOf > 5 * noise && noise > 0)
            evidence_.add(logged - expected, 0.04 * outOf + 0.075 * expected + noise + rounding);
    }

    /// Puts the groups right by the logged ages or, without them, by the survivors' total.
    void settle(const Scavenge& one, double fromEden) {
        groups_.insert(groups_.begin(), {one.at - one.allocated, one.at, fromEden});
        double total = 0;
        for (const Group& group : groups_)
            total += group.size;
        hotspot::AgeTable ages{};
        for (std::size_t index = 0; index < groups_.size(); ++index) {
            double& size = groups_[index].size;
            size = seen_.hasAges ? one.ages.at(index) : size * one.survivors / total;
            ages.at(index) = toBytes(size);
        }
        tenuring_.adapt(ages, toBytes(one.survivorRoom));
        inStep_ = inStep_ || groups_.size() >= std::max(one.threshold, tenuring_.threshold()) ||
                  total >= 0.95 * one.survivors;
    }

    const Observations& seen_;
    const SurvivalCurve& curve_;
    hotspot::Tenuring tenuring_;
    std::vector<Group> groups_;
    /// False while there may be survivors from before the trail began.
    bool inStep_ = false;
    Evidence evidence_{6};
};

/// One hypothesis, held against a stretch of the log.
class Trial {
public:
    Trial(const Observations& seen, const Settings& logged, const Hypothesis& hypothesis, std::size_t first)
        : seen_{seen},
          hypothesis_{hypothesis},
          scavenges_{std::span{seen.scavenges}.subspan(first)},
          fromStart_{first == 0 && seen.fromStart},
          resident_{hypothesis.lastingShare *
                    (first == 0 ? seen.resident : seen.scavenges[first - 1].usedAfter)},
          demography_{hypothesis.curve} {
        measureCohorts(logged);
        populate();
    }

    const Demography& demography() const { return demography_; }
    double liveAt(double at) const { return runtimeObjects + resident_ + demography_.allAlive(at); }
    double misfit() const { return survivorMisfit_ + edenMisfit() + liveMisfit(); }

private:
    struct Measured {
        /// 0 if a full collection hid it.
        double fromEden = 0;
        double scale = 0;
    };

    void measureCohorts(const Settings& logged) {
        SurvivorTrail trail{seen_, logged, hypothesis_.curve};
        for (const Scavenge& one : scavenges_) {
            if (one.kind == Scavenge::Kind::Full) {
                trail.empty();
                cohorts_.push_back({0, cohorts_.empty() ? 0 : cohorts_.back().scale});
            } else {
                const double fromEden = trail.follow(one);
                cohorts_.push_back({fromEden, fromEden / hypothesis_.curve.aliveUpTo(one.allocated)});
            }
        }
        survivorMisfit_ = trail.misfit();
    }

    double meanScale(std::size_t first, std::size_t last) const {
        double sum = 0;
        for (std::size_t index = first; index < last; ++index)
            sum += cohorts_[index].scale;
        return sum / static_cast<double>(last - first);
    }

    /// A program's first cohorts often survive far more than the later ones, since it is building what it
    /// keeps.
    void populate() {
        const double usual = meanScale(cohorts_.size() / 4, cohorts_.size());
        demography_.add(scavenges_.front().at - scavenges_.front().allocated, 0, 0);
        bool startingUp = fromStart_;
        std::size_t firstSteady = 0;
        for (std::size_t index = 0; index < cohorts_.size(); ++index) {
            const Scavenge& one = scavenges_[index];
            auto [fromEden, scale] = cohorts_[index];
            startingUp = startingUp && fromEden > 0 && scale > usual * (fromEden > one.eden / 2 ? 1.5 : 3);
            const double lasting = startingUp ? hypothesis_.lastingShare * fromEden * (1 - usual / scale) : 0;
            if (startingUp) {
                scale *= 1 - lasting / fromEden;
                firstSteady = index + 1;
            } else if (fromEden > 0.9 * one.eden) {
                scale *= hypothesis_.outlasting;
            } else if (seen_.isG1) {
                // G1's edens are long and fall elsewhere in each run, so only their mean carries over.
                constexpr std::size_t reach = 3;
                scale = meanScale(std::max(firstSteady, index - std::min(index, reach)),
                                  std::min(index + reach + 1, cohorts_.size()));
            }
            demography_.add(one.at, scale, lasting);
        }
    }

    /// Where eden changed size, the curve should account for the change in what survived it.
    double edenMisfit() const {
        Evidence evidence{6};
        for (std::size_t index = 1; seen_.hasSpaces && index < cohorts_.size(); ++index) {
            const double change = scavenges_[index].allocated / scavenges_[index - 1].allocated;
            if (std::min(cohorts_[index].fromEden, cohorts_[index - 1].fromEden) > mebibyte / 16 &&
                std::abs(std::log(change)) > 0.2)
                evidence.add(std::log(cohorts_[index].scale / cohorts_[index - 1].scale), 0.35);
        }
        return evidence.misfit();
    }

    double liveMisfit() const {
        constexpr std::size_t mostReadings = 6;
        Evidence evidence{2};
        const auto first =
            std::ranges::lower_bound(seen_.readings, scavenges_.front().at, {}, &LiveReading::at);
        const std::span readings{first, seen_.readings.end()};
        for (const LiveReading& reading : readings.first(std::min(readings.size(), mostReadings))) {
            const double live = liveAt(reading.at);
            const double nearest = std::clamp(live, reading.most - 0.7 * reading.slack, reading.most);
            evidence.add(std::log(live / std::max(nearest, runtimeObjects)), 0.15);
        }
        return evidence.misfit();
    }

    const Observations& seen_;
    const Hypothesis& hypothesis_;
    std::span<const Scavenge> scavenges_;
    bool fromStart_;
    double resident_;
    std::vector<Measured> cohorts_;
    double survivorMisfit_ = 0;
    Demography demography_;
};

/// Goes by the readings as far as there are any, and by the hypothesis beyond. `caution` is from 0 to 1.
Series liveSizeUnder(const Trial& trial, const Observations& seen, double caution) {
    constexpr std::size_t mostKnots = 512;
    Series read;
    for (const LiveReading& reading : seen.readings)
        read.add(reading.at, reading.most - (1 - caution) * reading.slack);
    const double atLastReading = read.empty() ? 0 : trial.liveAt(read.lastX());

    Series live;
    const std::size_t stride = seen.scavenges.size() / mostKnots + 1;
    for (std::size_t index = 0; index < seen.scavenges.size(); index += stride) {
        const Scavenge& one = seen.scavenges[index];
        double size = read.at(one.at);
        if (read.empty() || one.at > read.lastX())
            size += std::max(trial.liveAt(one.at) - atLastReading, 0.0);
        live.add(one.at, std::min(size, one.usedAfter));
    }
    return live;
}

/// Shortest lives first.
std::vector<Hypothesis> weighHypotheses(const Observations& seen, const Settings& logged) {
    const std::size_t first = seen.scavenges.size() - std::min(seen.scavenges.size(), scavengesWeighed);
    Prior prior{seen};
    std::vector<Hypothesis> hypotheses(hypothesesWeighed);
    for (Hypothesis& hypothesis : hypotheses) {
        hypothesis = prior.draw();
        hypothesis.misfit = Trial{seen, logged, hypothesis, first}.misfit();
    }
    std::ranges::stable_sort(hypotheses, {}, [eden = seen.typicalEden()](const Hypothesis& one) {
        return one.curve.aliveUpTo(8 * eden) / one.curve.aliveUpTo(eden / 2);
    });
    return hypotheses;
}

}  // namespace

std::vector<Explanation> explain(const Observations& seen, const Settings& logged) {
    const std::vector<Hypothesis> hypotheses = weighHypotheses(seen, logged);
    const double least = std::ranges::min(hypotheses, {}, &Hypothesis::misfit).misfit;
    std::vector<double> likelihoodUpTo;
    likelihoodUpTo.reserve(hypotheses.size());
    double sum = 0;
    for (const Hypothesis& hypothesis : hypotheses)
        likelihoodUpTo.push_back(sum += std::exp(least - hypothesis.misfit));

    // A long log leaves less open, and each explanation costs a run through it.
    const int count = seen.scavenges.size() > 1000 ? 3 : 7;
    std::vector<Explanation> explanations;
    for (int rank = 0; rank < count; ++rank) {
        const double share = std::lerp(0.1, 0.9, static_cast<double>(rank) / (count - 1));
        const auto chosen =
            std::ranges::lower_bound(likelihoodUpTo.begin(), likelihoodUpTo.end() - 1, share * sum);
        const Trial trial{seen, logged, hypotheses[static_cast<std::size_t>(chosen - likelihoodUpTo.begin())],
                          0};
        explanations.push_back({trial.demography(), liveSizeUnder(trial, seen, share)});
    }
    return explanations;
}

}  // namespace gclab::prediction
