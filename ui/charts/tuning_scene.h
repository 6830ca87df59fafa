#pragma once

#include <QRectF>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

/// A sweep or a search, and the figure of its runs that is being looked at.
struct TuningScene {
    const SavedTuning& tuning;
    Measure measure = Measure::P99;
    /// An axis whose values lie far apart is a log axis even without these.
    bool logX = false;
    bool logY = false;
    /// Whether the best run is pointed out, and whether a sentence then gives its settings and cautions.
    bool marksWinner = true;
    bool explainsWinner = false;

    /// The best run by the goal, or the nearest miss. With no goal it has the best `measure`. Null if no run
    /// finished, if all are equal, or unless `marksWinner`.
    const Point* winner() const;
    bool meetsGoal(const Point& point) const;
    /// Zero if there is none.
    double limitOn(Measure limited) const;
};

/// Where a run was drawn.
struct Spot {
    QRectF place;
    const Point* point = nullptr;
    /// It counts as this much nearer the pointer, so that the winner can be picked out of a crowd.
    double headStart = 0;
};
using Spots = std::vector<Spot>;

/// Of the spots under `pointer`, the one whose middle is nearest. Null if there is none.
const Spot* spotAt(const Spots& spots, QPointF pointer);

}  // namespace gclab::ui
