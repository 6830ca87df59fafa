#include "ui/charts/plot.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "core/analysis/time_range.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Keeps a value that is round but for its last bits from counting as beyond its tick.
constexpr double slack = 1e-9;

struct AxisUnit {
    double size;
    const char* suffix;
};

AxisUnit largestWithin(double amount, std::initializer_list<AxisUnit> units) {
    AxisUnit chosen = *units.begin();
    for (const AxisUnit& unit : units) {
        if (unit.size <= amount * (1 + slack))
            chosen = unit;
    }
    return chosen;
}

AxisUnit unitFor(Quantity quantity, double amount) {
    switch (quantity) {
        case Quantity::Size:
            return largestWithin(
                amount, {{1, " B"}, {0x1p10, " KiB"}, {0x1p20, " MiB"}, {0x1p30, " GiB"}, {0x1p40, " TiB"}});
        case Quantity::Time:
            return largestWithin(amount, {{1e3, " ns"}, {1e6, " µs"}, {1e9, " ms"}, {1e12, " s"}});
        case Quantity::Objects:
            return largestWithin(amount, {{1, " objects"}, {1e3, "k objects"}, {1e6, "M objects"}});
        case Quantity::Slots:
            return largestWithin(amount, {{1, " slots"}, {1e3, "k slots"}, {1e6, "M slots"}});
        case Quantity::Pauses:
            return largestWithin(amount, {{1, " pauses"}, {1e3, "k pauses"}, {1e6, "M pauses"}});
        case Quantity::Share: return {0.01, "%"};
        case Quantity::Multiple: return {1, "×"};
        case Quantity::Number:
        case Quantity::Count: break;
    }
    return largestWithin(amount, {{1, ""}, {1e3, "k"}, {1e6, "M"}, {1e9, "G"}});
}

/// There is no half of a byte or of an object.
bool isWhole(Quantity quantity) {
    return quantity != Quantity::Share && quantity != Quantity::Multiple && quantity != Quantity::Number;
}

QString labelIn(const AxisUnit& unit, double value, int digits) {
    QString label = QString::number(value / unit.size, 'g', digits) + unit.suffix;
    if (label == "1 objects" || label == "1 slots" || label == "1 pauses")
        label.chop(1);
    return value == 0 ? "0" : label;
}

constexpr double second = 1e12;
constexpr double minute = 60 * second;
constexpr double hour = 60 * minute;

/// Whether it is a linear axis of a long time, which counts in sixties.
bool isClockAxis(const PlotAxis& axis) {
    return axis.quantity == Quantity::Time && !axis.log &&
           axis.to >= static_cast<double>(longestInSeconds.count()) * minute;
}

double clockStep(double least) {
    for (const double unit : {second, minute}) {
        for (const double multiple : {1, 2, 5, 10, 15, 30}) {
            if (multiple * unit >= least)
                return multiple * unit;
        }
    }
    for (const double multiple : {1, 2, 3, 6, 12}) {
        if (multiple * hour >= least)
            return multiple * hour;
    }
    return 24 * hour * roundUpToStep(least / (24 * hour));
}

QString clockLabel(const PlotAxis& axis, double step, double value) {
    if (step >= hour)
        return labelIn({hour, " h"}, value, 12);
    if (step >= minute && axis.to <= 2 * hour)
        return labelIn({minute, " min"}, value, 12);
    return clockText(value / second,
                     std::max(0, static_cast<int>(std::ceil(std::log10(second / step) - slack))));
}

double linearStep(const PlotAxis& axis, double count) {
    if (const double least = (axis.to - axis.from) / count * (1 - slack); isClockAxis(axis) && least > second)
        return clockStep(least);
    const double unit = unitFor(axis.quantity, axis.to).size;
    const double step = unit * roundUpToStep((axis.to - axis.from) / unit / count * (1 - slack));
    return isWhole(axis.quantity) ? std::max(step, 1.0) : step;
}

std::vector<Tick> linearTicks(const PlotAxis& axis, double step, const AxisUnit& unit) {
    std::vector<Tick> ticks;
    const auto last = std::llround(std::floor(axis.to / step + slack));
    for (auto index = std::llround(std::ceil(axis.from / step - slack)); index <= last; ++index) {
        const double value = static_cast<double>(index) * step;
        ticks.push_back(
            {value, isClockAxis(axis) ? clockLabel(axis, step, value) : labelIn(unit, value, 12)});
    }
    return ticks;
}

/// Powers of two for sizes, and otherwise of ten.
double logBase(const PlotAxis& axis) {
    return axis.quantity == Quantity::Size ? 2 : 10;
}

double powerOf(const PlotAxis& axis, double value) {
    return std::log(value) / std::log(logBase(axis));
}

std::vector<Tick> logTicks(const PlotAxis& axis, double count) {
    const double powers = powerOf(axis, axis.to / axis.from);
    const auto stride = std::max(1L, std::lround(std::ceil(powers / count - slack)));
    const bool subdivides = logBase(axis) == 10 && 3.3 * powers <= count;
    std::vector<Tick> ticks;
    for (long power = std::lround(std::floor(powerOf(axis, axis.from)));
         power <= std::lround(powerOf(axis, axis.to)); ++power) {
        for (const double mantissa : {1, 2, 5}) {
            const double value = mantissa * std::pow(logBase(axis), power);
            const bool within = value >= axis.from * (1 - slack) && value <= axis.to * (1 + slack);
            if (within && power % stride == 0 && (mantissa == 1 || subdivides))
                ticks.push_back({value, textOf(axis.quantity, value)});
        }
    }
    return ticks;
}

/// One tick cannot show the scale of a log axis. This adds those of a finer set that leave room for labels.
void addTicksWhereThereIsRoom(PlotAxis& axis, double count) {
    constexpr double roomForAll = 1000;
    for (const Tick& tick : logTicks(axis, roomForAll)) {
        const auto isNear = [&](const Tick& other) {
            return std::abs(axis.fractionOf(tick.value) - axis.fractionOf(other.value)) * count < 0.9;
        };
        if (std::ranges::none_of(axis.ticks, isNear))
            axis.ticks.push_back(tick);
    }
    std::ranges::sort(axis.ticks, {}, &Tick::value);
}

}  // namespace

double PlotAxis::fractionOf(double value) const {
    value = std::clamp(value, from, to);
    return log ? std::log(value / from) / std::log(to / from) : (value - from) / (to - from);
}

double PlotAxis::valueAt(double fraction) const {
    return log ? from * std::pow(to / from, fraction) : from + (to - from) * fraction;
}

PlotAxis PlotAxis::ticked(double count) const {
    PlotAxis axis = *this;
    if (ticks.empty() && log)
        axis.ticks = logTicks(axis, count);
    if (!ticks.empty() || axis.ticks.size() >= 2)
        return axis;
    // A short stretch of a log axis is nearly linear.
    if (log && to >= 10 * from)
        addTicksWhereThereIsRoom(axis, count);
    else
        axis.ticks = linearTicks(axis, linearStep(axis, count), unitFor(quantity, to));
    return axis;
}

PlotAxis PlotAxis::rounded(double count) const {
    PlotAxis axis = *this;
    if (!ticks.empty())
        return axis;
    if (log) {
        axis.from = std::pow(logBase(axis), std::floor(powerOf(axis, from) + slack));
        axis.to = std::max(std::pow(logBase(axis), std::ceil(powerOf(axis, to) - slack)),
                           axis.from * logBase(axis));
        return axis.ticked(count);
    }
    const double step = linearStep(axis, count);
    axis.from = step * std::floor(from / step + slack);
    axis.to = step * std::ceil(to / step - slack);
    axis.ticks = linearTicks(axis, step, unitFor(quantity, to));
    return axis;
}

QString textOf(Quantity quantity, double value) {
    const AxisUnit unit = unitFor(quantity, value);
    return labelIn(unit, value, value / unit.size < 999.5 ? 3 : 12);
}

}  // namespace gclab::ui
