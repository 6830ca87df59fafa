#include "ui/charts/curve_chart.h"

#include <QThreadPool>
#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "ui/charts/layers.h"

namespace gclab::ui {
namespace {

/// Axes that hold every point. The y axis starts at the least value above zero.
Plot plotAround(const QRectF& area, const std::vector<const QPolygonF*>& curves) {
    constexpr double none = std::numeric_limits<double>::max();
    Plot plot{area, {.from = none, .to = 0, .log = true}, {.from = none, .to = 0}};
    for (const QPolygonF* curve : curves) {
        for (const QPointF& point : *curve) {
            plot.x.from = std::min(plot.x.from, point.x() > 0 ? point.x() : none);
            plot.x.to = std::max(plot.x.to, point.x());
            plot.y.from = std::min(plot.y.from, point.y() > 0 ? point.y() : none);
            plot.y.to = std::max(plot.y.to, point.y());
        }
    }
    plot.x.from = plot.x.from == none ? 1 : plot.x.from;
    plot.x.to = std::max(plot.x.to, 1.1 * plot.x.from);
    plot.y.to = plot.y.to > 0 ? plot.y.to : 1;
    plot.y.from = std::min(plot.y.from, plot.y.to);
    return plot;
}

/// A point that is under a pixel from the one before adds nothing but time.
QPolygonF placesOf(const Plot& plot, const QPolygonF& curve) {
    QPolygonF places;
    for (const QPointF& point : curve) {
        const QPointF place = plot.at(point.x(), point.y());
        if (places.isEmpty() || (place - places.back()).manhattanLength() >= 1 || &point == &curve.back())
            places << place;
    }
    return places;
}

}  // namespace

bool CurveChart::prepare(const Scene& scene) {
    bool stale = false;
    recall(scene.timeline, scene.summedRangeOf(scene.timeline), true, stale);
    for (const Overlay& other : overlaysOf(scene, {}))
        recall(*other.timeline, scene.summedRangeOf(*other.timeline), true, stale);
    return !stale;
}

Placement CurveChart::drawData(Canvas& canvas, QRect area, const Scene& scene) {
    Placement placement;
    const std::vector<Overlay> overlays = overlaysOf(scene, canvas.theme());
    std::erase_if(remembered_, [&](const auto& entry) {
        return entry.first != &scene.timeline &&
               std::ranges::count(overlays, entry.first, &Overlay::timeline) == 0;
    });
    const auto curvesFor = [&](const Timeline& run) -> const Curves& {
        return recall(run, scene.summedRangeOf(run), canvas.isOnScreen(), placement.stale);
    };
    const Curves& own = curvesFor(scene.timeline);
    std::vector<QPolygonF> lines;
    for (const Overlay& other : overlays) {
        const Curves& curves = curvesFor(*other.timeline);
        lines.push_back(curves.empty() ? QPolygonF{} : curves.front());
    }
    std::vector<const QPolygonF*> all;
    for (const Curves* curves : {&own, &std::as_const(lines)}) {
        for (const QPolygonF& curve : *curves)
            all.push_back(&curve);
    }
    if (std::ranges::all_of(all, [](const QPolygonF* curve) { return curve->isEmpty(); })) {
        canvas.notice(area, placement.stale ? "Working it out…" : "No pause falls in this stretch of time.");
        return placement;
    }

    const QRect captionLine = takeBottom(area, canvas.em(1.3));
    const QString words = caption(scene.timeline) + (placement.stale ? " (updating…)" : "");
    area -= QMargins{gutterWidth(canvas), canvas.em(0.6), canvas.em(0.3), canvas.em(1.5)};
    const bool fitsUnderPlot = canvas.widthOf(words, Face::Small) <= area.width();
    canvas.text(captionLine.adjusted(fitsUnderPlot ? gutterWidth(canvas) : 0, 0, 0, 0), words, Face::Small,
                canvas.theme().muted, Qt::AlignHCenter);
    if (area.height() < canvas.em(1))
        return placement;

    Plot plot = plotAround(area, all);
    nameAxes(plot, canvas);
    plot.y.to = placement.tops[plot.y.quantity] = std::max(plot.y.to, scene.leastTops[plot.y.quantity]);
    plot.y.log = scene.logValues;
    // The least value must still stand above the bottom.
    plot.y.from = scene.logValues ? std::max(0.9 * plot.y.from, plot.y.to * 1e-7) : 0;
    plot = axes_.draw(canvas, plot);

    if (!own.empty()) {
        drawOwn(canvas, plot, own, scene);
        canvas.hint(area, [&] {
            return describe(own,
                            plot.x.valueAt((canvas.pointer()->x() - plot.area.left()) / plot.area.width()));
        });
    }
    for (std::size_t run = 0; run < overlays.size(); ++run) {
        const QPolygonF places = placesOf(plot, lines[run]);
        canvas.line(places, lineColourOf(overlays[run], canvas.theme()));
        drawMarkers(canvas, places, overlays[run]);
    }
    return placement;
}

const CurveChart::Curves& CurveChart::recall(const Timeline& timeline, TimeRange range, bool mayLag,
                                             bool& stale) {
    static const Curves none;
    Remembered& known = remembered_[&timeline];
    if (known.run != &timeline.description() || (known.answer && known.answer->elapsed > timeline.elapsed()))
        known = {.run = &timeline.description()};
    if (known.awaited.valid() && known.awaited.wait_for(Clock::duration{}) == std::future_status::ready)
        known = {known.run, known.awaited.get()};

    const bool sameRange = known.answer && known.answer->range == range;
    if (sameRange && known.answer->elapsed == timeline.elapsed())
        return known.answer->curves;
    if (!mayLag || !isSlow(timeline, range)) {
        known = {known.run};
        return known.answer.emplace(Answer{timeline.elapsed(), range, curvesOf_(timeline, range)}).curves;
    }
    stale = true;
    if (!known.job && !(sameRange && Clock::now() < known.answer->restsUntil))
        startJob(known, timeline, range);
    return known.answer ? known.answer->curves : none;
}

void CurveChart::startJob(Remembered& known, const Timeline& timeline, TimeRange range) {
    // The job has a copy of the timeline, which may grow or go meanwhile.
    known.job = std::make_shared<std::packaged_task<Answer()>>([curvesOf = curvesOf_, timeline, range] {
        constexpr int restPerWork = 3;
        const Clock::time_point start = Clock::now();
        Answer answer{timeline.elapsed(), range, curvesOf(timeline, range)};
        answer.restsUntil = Clock::now() + restPerWork * (Clock::now() - start);
        return answer;
    });
    known.awaited = known.job->get_future();
    QThreadPool::globalInstance()->start([wanted = std::weak_ptr{known.job}] {
        if (const auto job = wanted.lock())
            (*job)();
    });
}

void CurveChart::drawBars(Canvas& canvas, const Plot& plot, const QPolygonF& steps, const QColor& colour) {
    for (qsizetype index = 0; index + 1 < steps.size(); index += 2) {
        const QPointF corner = plot.at(steps[index].x(), steps[index].y());
        const double left = std::round(corner.x());
        const double width = std::round(plot.at(steps[index + 1].x(), 0).x()) - left;
        // Even one pause among a million gets a pixel.
        const double top = std::min(corner.y(), plot.area.bottom() - 1.5);
        if (steps[index].y() > 0)
            canvas.fill({left, top, std::max(width - 1, 1.0), plot.area.bottom() - top}, colour);
    }
}

void CurveChart::drawCurve(Canvas& canvas, const Plot& plot, const QPolygonF& curve, const QColor& colour,
                           double weight) {
    canvas.line(placesOf(plot, curve), colour, weight);
}

QPointF CurveChart::pointAt(const QPolygonF& curve, double x) {
    const auto point = std::ranges::lower_bound(curve, x, {}, &QPointF::x);
    return point == curve.end() ? curve.back() : *point;
}

}  // namespace gclab::ui
