#include "ui/scenes/arrow_router.h"

#include <QLineF>
#include <algorithm>
#include <cmath>
#include <utility>

namespace gclab::ui {
namespace {

double sideOf(const QRectF& box, int heading) {
    return heading > 0 ? box.right() : box.left();
}

/// In the middle of a pixel, where a thin line is sharp.
double midPixel(double coordinate) {
    return std::floor(coordinate) + 0.5;
}

}  // namespace

ArrowRouter::ArrowRouter(const GraphLayout& layout, std::set<GridCell> occupied, double headLength)
    : layout_{layout}, occupied_{std::move(occupied)}, headLength_{headLength} {}

ArrowCourse ArrowRouter::route(ArrowEnd from, ArrowEnd to) {
    const int heading = to.cell.column >= from.cell.column ? 1 : -1;
    // With no fields to start from, an arrow and its answer would be one line.
    const double apart = layout_.fieldRows == 0 && heading < 0 ? layout_.titleHeight / 4 : 0;
    from.y = midPixel(from.y + apart);
    to.y = midPixel(to.y + apart);
    if (from.cell.column == to.cell.column)
        return withinColumn(from, to);
    if (!isClearBetween(from, to, heading))
        return roundabout(from, to, heading);
    // Steep curves would run into each other.
    const double gutter = std::abs(sideOf(layout_.placeOf({from.cell.column + heading, 0}), -heading) -
                                   sideOf(from.box, heading));
    return std::abs(to.y - from.y) > 2.2 * gutter ? stepped(from, to, heading) : direct(from, to, heading);
}

ArrowCourse ArrowRouter::withinColumn(const ArrowEnd& from, const ArrowEnd& to) {
    const int down = to.cell.row - from.cell.row;
    if (layout_.fieldRows == 0 && std::abs(down) == 1) {
        const double x = midPixel(from.box.center().x() - down * from.box.width() / 8);
        return through({{x, down > 0 ? from.box.bottom() : from.box.top()},
                        {x, down > 0 ? to.box.top() : to.box.bottom()}},
                       {0, 1.0 * down});
    }
    const double lane = laneBeside(from, 1, to.y, to.cell);
    if (down == 0 && from.y == to.y) {
        const double above = midPixel(to.box.top() - layout_.gap.height() * 0.6);
        const double x = midPixel(to.box.left() + to.box.width() * 0.4);
        return through(
            {{from.box.right(), from.y}, {lane, from.y}, {lane, above}, {x, above}, {x, to.box.top()}},
            {0, 1});
    }
    return through({{from.box.right(), from.y}, {lane, from.y}, {lane, to.y}, {to.box.right(), to.y}},
                   {-1, 0});
}

ArrowCourse ArrowRouter::direct(const ArrowEnd& from, const ArrowEnd& to, int heading) const {
    const QPointF start{sideOf(from.box, heading), from.y};
    const QPointF tip{sideOf(to.box, -heading), to.y};
    const double gutterEnd = sideOf(layout_.placeOf({from.cell.column + heading, 0}), -heading);
    const QPointF turned{gutterEnd - heading * headLength_ * 0.9, to.y};
    const double middle = (start.x() + turned.x()) / 2;
    QPainterPath shaft{start};
    if (from.y != to.y)
        shaft.cubicTo({middle + heading * headLength_ / 2, from.y},
                      {middle - heading * headLength_ / 2, to.y}, turned);
    shaft.lineTo(tip.x() - heading * headLength_ * 0.8, to.y);
    return {shaft, tip, {1.0 * heading, 0}};
}

ArrowCourse ArrowRouter::stepped(const ArrowEnd& from, const ArrowEnd& to, int heading) {
    const double lane = laneBeside(from, heading, to.y, to.cell);
    return through(
        {{sideOf(from.box, heading), from.y}, {lane, from.y}, {lane, to.y}, {sideOf(to.box, -heading), to.y}},
        {1.0 * heading, 0});
}

ArrowCourse ArrowRouter::roundabout(const ArrowEnd& from, const ArrowEnd& to, int heading) {
    const bool fromBelow = from.y > layout_.placeOf(to.cell).bottom();
    const int row = to.cell.row + (fromBelow ? 1 : 0);
    const double start = sideOf(from.box, heading);
    const double x = midPixel(to.box.left() + to.box.width() * (heading > 0 ? 0.2 : 0.35));
    const double y =
        midPixel(layout_.placeOf({0, row}).top() - layout_.gap.height() * (fromBelow ? 0.42 : 0.58) +
                 claimLane(level_[row], layout_.gap.height() * 0.6, start, x, to.cell));
    const double lane = laneBeside(from, heading, y, to.cell);
    return through(
        {{start, from.y}, {lane, from.y}, {lane, y}, {x, y}, {x, fromBelow ? to.box.bottom() : to.box.top()}},
        {0, fromBelow ? -1.0 : 1.0});
}

ArrowCourse ArrowRouter::through(std::vector<QPointF> corners, QPointF heading) const {
    const QPointF tip = corners.back();
    corners.back() -=
        heading * std::min(headLength_ * 0.8, QLineF{corners[corners.size() - 2], tip}.length());
    const auto towards = [this](QPointF corner, QPointF other) {
        const double length = QLineF{corner, other}.length();
        return length == 0 ? corner : corner + (other - corner) * std::min(0.5, headLength_ * 1.1 / length);
    };
    QPainterPath shaft{corners.front()};
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        shaft.lineTo(towards(corners[index], corners[index - 1]));
        shaft.quadTo(corners[index], towards(corners[index], corners[index + 1]));
    }
    shaft.lineTo(corners.back());
    return {shaft, tip, heading};
}

bool ArrowRouter::isClearBetween(const ArrowEnd& from, const ArrowEnd& to, int heading) const {
    for (int column = from.cell.column + heading; column != to.cell.column; column += heading) {
        if (occupied_.contains({column, to.cell.row}))
            return false;
    }
    return true;
}

double ArrowRouter::laneBeside(const ArrowEnd& from, int heading, double y, GridCell target) {
    const double near = sideOf(from.box, heading);
    const double far = sideOf(layout_.placeOf({from.cell.column + heading, 0}), -heading);
    Gutter& gutter = upright_[from.cell.column + (heading > 0 ? 1 : 0)];
    return midPixel((near + far - heading * headLength_ / 2) / 2 +
                    claimLane(gutter, std::abs(far - near) * 0.55, from.y, y, target));
}

double ArrowRouter::claimLane(Gutter& gutter, double width, double from, double to, GridCell target) const {
    const double spacing = std::clamp(width / 4.1, headLength_ * 0.55, headLength_);
    Traffic mine{std::min(from, to), std::max(from, to), 0, target};
    std::vector<int> load(1 + 2 * static_cast<std::size_t>(std::max(0.0, width / spacing / 2)));
    for (const Traffic& other : gutter) {
        // Arrows to one object may merge.
        if (other.target != target && other.low <= mine.high && mine.low <= other.high &&
            other.lane < std::ssize(load))
            ++load[other.lane];
    }
    mine.lane = static_cast<int>(std::ranges::min_element(load) - load.begin());
    gutter.push_back(mine);
    const int outwards = (mine.lane + 1) / 2;
    return spacing * (mine.lane % 2 == 0 ? outwards : -outwards);
}

}  // namespace gclab::ui
