#include "core/tuning/prediction/demography.h"

#include <algorithm>
#include <utility>

namespace gclab::prediction {

Demography::Demography(SurvivalCurve curve) : curve_{std::move(curve)} {
    scales_.add(0, 0);
    lasting_.add(0, 0);
}

void Demography::add(double end, double scale, double lasting) {
    const double width = end - scales_.lastX();
    if (width <= 0)
        return;
    cohorts_.push_back({end, scale, lasting / width});
    scales_.add(end, scales_.lastY() + scale * width);
    lasting_.add(end, lasting_.lastY() + lasting);
}

double Demography::alive(double bornFrom, double bornTo, double at) const {
    double alive = 0;
    const auto last = cohorts_.end() - 1;
    for (auto cohort = std::ranges::upper_bound(cohorts_.begin(), last, bornFrom, {}, &Cohort::end);
         bornFrom < bornTo; ++cohort) {
        const double end = cohort == last ? bornTo : std::min(bornTo, cohort->end);
        // No more can be alive than was born. So where the curve says more, all of the youngest are.
        const auto upTo = [&](double age) {
            return std::min(age * (1 - cohort->lastingShare), cohort->scale * curve_.aliveUpTo(age));
        };
        alive += upTo(at - bornFrom) - upTo(at - end) + cohort->lastingShare * (end - bornFrom);
        bornFrom = end;
    }
    return alive;
}

double Demography::allAlive(double at) const {
    constexpr std::ptrdiff_t takenSingly = 4;
    const auto current = std::ranges::lower_bound(cohorts_, at, {}, &Cohort::end);
    double born = current - cohorts_.begin() > takenSingly ? (current - takenSingly)->end : 0;
    double sum = alive(born, at, at) + lasting_.at(born);
    while (born > 0) {
        const double earlier = std::max(born - (at - born) / 2, 0.0);
        const double meanScale = (scales_.at(born) - scales_.at(earlier)) / (born - earlier);
        sum += meanScale * curve_.aliveBetween(at - born, at - earlier);
        born = earlier;
    }
    return sum;
}

}  // namespace gclab::prediction
