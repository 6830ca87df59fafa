#include "ui/charts/tuning_scene.h"

#include <QLineF>
#include <algorithm>
#include <optional>

#include "ui/charts/tuning_runs.h"

namespace gclab::ui {

const Point* TuningScene::winner() const {
    const std::optional<std::size_t> best = bestOf(goalOf(tuning, measure), tuning.points);
    return best && marksWinner && !madeNoDifference(tuning, measure) ? &tuning.points[*best] : nullptr;
}

bool TuningScene::meetsGoal(const Point& point) const {
    return judge(goalOf(tuning, measure), point).met;
}

double TuningScene::limitOn(Measure limited) const {
    const Goal goal = goalOf(tuning, measure);
    const auto limit = std::ranges::find(goal.limits, limited, &Goal::Limit::measure);
    return limit == goal.limits.end() ? 0 : limit->amount;
}

const Spot* spotAt(const Spots& spots, QPointF pointer) {
    const auto distanceTo = [pointer](const Spot& spot) {
        return QLineF{spot.place.center(), pointer}.length() - spot.headStart;
    };
    const Spot* nearest = nullptr;
    for (const Spot& spot : spots) {
        if (spot.place.contains(pointer) && (!nearest || distanceTo(spot) < distanceTo(*nearest)))
            nearest = &spot;
    }
    return nearest;
}

}  // namespace gclab::ui
