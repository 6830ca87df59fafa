#pragma once

#include <cmath>
#include <vector>

#include "core/tuning/prediction/series.h"

namespace gclab::prediction {

/// How a program's objects die: a mixture of a few exponential lifetimes, in bytes allocated. Only its shape
/// matters, since each cohort has a scale of its own.
struct SurvivalCurve {
    struct Part {
        double weight = 0;
        double meanLife = 1;
    };

    /// What is alive of all that was born in the last `age` bytes of allocation.
    double aliveUpTo(double age) const {
        double alive = 0;
        for (const Part& part : parts)
            alive -= part.weight * std::expm1(-age / part.meanLife);
        return alive;
    }

    /// Of what has an age between the two.
    double aliveBetween(double younger, double older) const { return aliveUpTo(older) - aliveUpTo(younger); }

    std::vector<Part> parts;
};

/// The births and deaths of a program's bytes, in cohorts: one for each logged collection.
class Demography {
public:
    explicit Demography(SurvivalCurve curve = {});

    /// The next cohort, born up to `end`. `lasting` bytes of it never die, and the rest follow the curve
    /// times `scale`.
    void add(double end, double scale, double lasting);

    /// Of the bytes born between two places on the clock, those still alive at a third. The last cohort goes
    /// on for ever.
    double alive(double bornFrom, double bornTo, double at) const;
    /// Of all that was born before. Old cohorts are taken together, so it is quick.
    double allAlive(double at) const;

private:
    struct Cohort {
        double end = 0;
        double scale = 0;
        double lastingShare = 0;
    };

    SurvivalCurve curve_;
    std::vector<Cohort> cohorts_;
    // Running sums along the clock.
    Series scales_;
    Series lasting_;
};

}  // namespace gclab::prediction
