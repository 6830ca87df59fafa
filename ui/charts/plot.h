#pragma once

#include <QRectF>
#include <QString>
#include <vector>

#include "core/events/enum_array.h"

namespace gclab::ui {

/// What an axis measures: bytes, picoseconds, a number of things, a share from 0 to 1, a bare number, or a
/// multiple ("2×").
enum class Quantity { Size, Time, Objects, Slots, Pauses, Share, Number, Multiple, Count };

/// The greatest value on each of a chart's value axes. No chart has two of one quantity.
using AxisTops = EnumArray<Quantity, double>;

struct Tick {
    double value = 0;
    QString label;
};

struct PlotAxis {
    Quantity quantity = Quantity::Number;
    /// `from` is less than `to`, and on a log axis it is above zero.
    double from = 0;
    double to = 1;
    bool log = false;
    /// If there are none, round ones are chosen.
    std::vector<Tick> ticks;

    /// 0 at `from` and 1 at `to`, and kept between them, since not every kind of file can clip.
    double fractionOf(double value) const;
    double valueAt(double fraction) const;

    /// With at most about `count` round ticks, unless it has ticks already.
    PlotAxis ticked(double count) const;
    /// The same, and widened so that it ends on ticks.
    PlotAxis rounded(double count) const;
};

/// Turns pairs of values into places.
struct Plot {
    QRectF area;
    PlotAxis x;
    PlotAxis y;

    QPointF at(double xValue, double yValue) const {
        return {area.left() + area.width() * x.fractionOf(xValue),
                area.bottom() - area.height() * y.fractionOf(yValue)};
    }
};

/// To three significant digits, with its unit.
QString textOf(Quantity quantity, double value);

}  // namespace gclab::ui
