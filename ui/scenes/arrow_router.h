#pragma once

#include <QPainterPath>
#include <map>
#include <set>
#include <vector>

#include "ui/scenes/graph_layout.h"

namespace gclab::ui {

/// Where an arrow starts or ends.
struct ArrowEnd {
    /// The roots are in column -1.
    GridCell cell;
    QRectF box;
    /// Of the field that holds it, or of the title that it points at.
    double y = 0;
};

struct ArrowCourse {
    /// It stops where the head begins.
    QPainterPath shaft;
    QPointF tip;
    QPointF heading;
};

/// Leads the arrows of one drawing through the gutters, so that none crosses a record, and those that share a
/// gutter keep to lanes of their own while there are any.
class ArrowRouter {
public:
    ArrowRouter(const GraphLayout& layout, std::set<GridCell> occupied, double headLength);

    ArrowCourse route(ArrowEnd from, ArrowEnd to);

private:
    struct Traffic {
        double low = 0;
        double high = 0;
        int lane = 0;
        GridCell target;
    };
    using Gutter = std::vector<Traffic>;

    ArrowCourse withinColumn(const ArrowEnd& from, const ArrowEnd& to);
    ArrowCourse direct(const ArrowEnd& from, const ArrowEnd& to, int heading) const;
    ArrowCourse stepped(const ArrowEnd& from, const ArrowEnd& to, int heading);
    ArrowCourse roundabout(const ArrowEnd& from, const ArrowEnd& to, int heading);
    ArrowCourse through(std::vector<QPointF> corners, QPointF heading) const;

    bool isClearBetween(const ArrowEnd& from, const ArrowEnd& to, int heading) const;
    /// The x of a lane in the gutter beside `from`, for the stretch from there to `y`.
    double laneBeside(const ArrowEnd& from, int heading, double y, GridCell target);
    /// From the middle of the gutter.
    double claimLane(Gutter& gutter, double width, double from, double to, GridCell target) const;

    const GraphLayout& layout_;
    std::set<GridCell> occupied_;
    double headLength_;
    /// By the column to their right, and by the row below them.
    std::map<int, Gutter> upright_;
    std::map<int, Gutter> level_;
};

}  // namespace gclab::ui
