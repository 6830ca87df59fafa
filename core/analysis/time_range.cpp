#include "core/analysis/time_range.h"

#include <algorithm>
#include <cmath>

namespace gclab {
namespace {

ModelTime times(ModelTime time, double factor) {
    return ModelTime{std::llround(static_cast<double>(time.count()) * factor)};
}

}  // namespace

double TimeRange::fractionAt(ModelTime time) const {
    return static_cast<double>((time - from).count()) / static_cast<double>(length().count());
}

ModelTime TimeRange::timeAt(double fraction) const {
    return from + times(length(), fraction);
}

TimeRange TimeRange::scaled(double factor, ModelTime anchor) const {
    const ModelTime newLength = std::max<ModelTime>(times(length(), factor), std::chrono::microseconds{1});
    const ModelTime newFrom = anchor - times(newLength, fractionAt(anchor));
    return {newFrom, newFrom + newLength};
}

TimeRange TimeRange::keptWithin(TimeRange bounds) const {
    if (length() >= bounds.length())
        return bounds;
    return shifted(std::clamp(from, bounds.from, bounds.to - length()) - from);
}

TimeRange wholeRun(const Timeline& timeline) {
    if (timeline.ending())
        return {.to = std::max(timeline.elapsed(), ModelTime{1})};
    ModelTime end = std::chrono::milliseconds{5};
    while (end < timeline.elapsed())
        end += end / 2;
    return {.to = end};
}

double roundUpToStep(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double mantissa : {1.0, 2.0, 5.0}) {
        if (mantissa * decade >= value)
            return mantissa * decade;
    }
    return 10 * decade;
}

}  // namespace gclab
