#include "ui/charts/scale.h"

#include <algorithm>

#include "core/analysis/allocation_clock.h"

namespace gclab::ui {

double Scale::x(ModelTime time) const {
    const double fraction =
        allocator ? xAxis().fractionOf(static_cast<double>(allocatedAt(*allocator, time).count()))
                  : std::clamp(range.fractionAt(time), 0.0, 1.0);
    return area.left() + area.width() * fraction;
}

double Scale::xOf(const PauseTotals& pauses, ModelTime time) const {
    if (!allocator)
        return x(time);
    return area.left() +
           area.width() * xAxis().fractionOf(static_cast<double>(pauses.peaks[Figure::AllocatedBytes]));
}

double Scale::y(double value) const {
    return area.bottom() -
           area.height() * PlotAxis{.from = bottom, .to = top, .log = bottom > 0}.fractionOf(value);
}

ModelTime Scale::timeAt(double x) const {
    const double fraction = (x - area.left()) / area.width();
    if (!allocator)
        return range.timeAt(fraction);
    return timeOfAllocating(*allocator,
                            Bytes{static_cast<std::uint64_t>(std::max(xAxis().valueAt(fraction), 0.0))});
}

Scale Scale::of(const Timeline& other) const {
    if (!allocator)
        return *this;
    Scale scale = *this;
    scale.allocator = &other;
    scale.range.from = timeOfAllocating(other, firstByte);
    // One byte on, to take in a pause that comes just at the last.
    scale.range.to = std::max(timeOfAllocating(other, lastByte + 1_B), scale.range.from + ModelTime{1});
    return scale;
}

PlotAxis Scale::xAxis() const {
    if (allocator)
        return {Quantity::Size, static_cast<double>(firstByte.count()),
                static_cast<double>(lastByte.count())};
    return {Quantity::Time, static_cast<double>(range.from.count()), static_cast<double>(range.to.count())};
}

}  // namespace gclab::ui
