#include "ui/charts/point_plot.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <limits>
#include <map>
#include <utility>

#include "core/collectors/catalogue.h"
#include "ui/charts/tuning_charts.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// On a linear axis, the lesser of such values could not be told apart.
bool lieFarApart(double least, double greatest) {
    return least > 0 && greatest >= 16 * least;
}

/// Leaves out each tick whose label would touch the one before.
void thinTicks(PlotAxis& axis, const Canvas& canvas, int width) {
    std::ranges::sort(axis.ticks, {}, &Tick::value);
    std::vector<Tick> kept;
    double takenUpTo = std::numeric_limits<double>::lowest();
    for (const Tick& tick : axis.ticks) {
        const double middle = width * axis.fractionOf(tick.value);
        const double half = (canvas.widthOf(tick.label, Face::Small) + canvas.em(0.8)) / 2.0;
        if (middle - half >= takenUpTo) {
            kept.push_back(tick);
            takenUpTo = middle + half;
        }
    }
    axis.ticks = std::move(kept);
}

/// How far one of several things that stand side by side is from their middle, in steps.
double offsetAmong(std::size_t index, std::size_t count) {
    return static_cast<double>(index) - static_cast<double>(count - 1) / 2;
}

}  // namespace

std::vector<RunSeries> seriesByCollector(const SavedTuning& tuning, std::vector<PlacedRun> runs,
                                         const Theme& theme) {
    std::ranges::stable_sort(runs, {}, &PlacedRun::x);
    // The orange ones come last, since that colour also means failure.
    constexpr std::array<std::size_t, 6> looks{5, 2, 3, 1, 4, 0};
    std::vector<RunSeries> all;
    for (std::size_t index = 0; index < collectors().size(); ++index) {
        const CollectorInfo& collector = collectors()[index];
        RunSeries series{lookOfSeries(looks[index % looks.size()], textOf(collector.name), theme), {}};
        series.look.explanation = textOf(collector.summary);
        std::ranges::copy_if(runs, std::back_inserter(series.runs), [&](const PlacedRun& run) {
            return collectorOf(tuning, *run.point) == collector.name;
        });
        if (!series.runs.empty())
            all.push_back(std::move(series));
    }
    return all;
}

std::vector<LegendEntry> legendOf(const std::vector<RunSeries>& series) {
    std::vector<LegendEntry> entries(series.size());
    std::ranges::transform(series, entries.begin(), &RunSeries::look);
    return entries;
}

PlotAxis axisAround(Quantity quantity, const std::vector<double>& values, bool log) {
    if (values.empty())
        return {.quantity = quantity};
    const auto [least, greatest] = std::ranges::minmax(values);
    if (lieFarApart(least, greatest) || (log && least > 0)) {
        const double margin = least == greatest ? 2 : std::pow(greatest / least, 0.05);
        return {quantity, least / margin, greatest * margin, true};
    }
    const double margin = least == greatest ? std::max(least / 2, 0.5) : (greatest - least) * 0.05;
    return {quantity, least - margin, greatest + margin};
}

QString standInNote(const TuningScene& scene) {
    const auto hasFewPauses = [](const Point* run) {
        return run->finished() && run->figures.pauses < fewestPausesForP99;
    };
    return scene.measure == Measure::P99 && std::ranges::any_of(runsOf(scene.tuning), hasFewPauses)
               ? "the longest, in runs of under " + countOf(fewestPausesForP99, "pause")
               : "";
}

void drawJudgedHeader(Canvas& canvas, QRect& area, const TuningScene& scene,
                      const std::vector<LegendEntry>& legend) {
    drawHeader(canvas, area, choiceOf(scene.measure).label, legend, standInNote(scene));
    const Point* winner = scene.winner();
    // On screen, the page says this beside the chart.
    if (!winner || canvas.isOnScreen())
        return;
    const Verdict verdict = judge(goalOf(scene.tuning, scene.measure), *winner);
    QString words = scene.tuning.goal ? "Goal: " + textOf(scene.tuning.goal->text()) + ". " : "";
    words += (verdict.met ? "Best: " : "Nearest miss: ") + settingsText(*winner) + '.';
    for (const std::string& caveat : verdict.caveats)
        words += ' ' + textOf(caveat);
    canvas.paragraph(area, words, Face::Small, canvas.theme().text);
}

void addWinnerTo(std::vector<LegendEntry>& legend, const TuningScene& scene, const Theme& theme) {
    if (const Point* winner = scene.winner())
        legend.push_back({scene.meetsGoal(*winner) ? "best" : "nearest miss", theme.text,
                          settingsText(*winner), Shape::Ring});
}

void addLimitTo(std::vector<LegendEntry>& legend, double limit, const Theme& theme) {
    if (limit > 0)
        legend.push_back({"limit", theme.worse, "A limit of the goal.", Shape::Line});
}

PointPlot::PointPlot(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene,
                     const std::vector<RunSeries>& series, Frame frame)
    : canvas_{canvas}, scene_{scene}, series_{series} {
    takeLeft(area, gutterWidth(canvas) + canvas.em(1));
    takeRight(area, canvas.em(1));
    canvas.text(takeBottom(area, canvas.lineHeight()), frame.xTitle, Face::Body, canvas.theme().muted,
                Qt::AlignHCenter);
    takeBottom(area, canvas.em(1.6));
    takeTop(area, canvas.em(0.4));
    thinTicks(frame.x, canvas, area.width());
    plot_ = {area, std::move(frame.x), valueAxis()};
    drawLanes(area);
    takeTop(area, canvas.em(0.8));
    area.setHeight(std::max(area.height(), 1));
    plot_.area = area;
    plot_ = axes.draw(canvas, plot_);
    if (const double limit = scene.limitOn(scene.measure); limit > 0)
        canvas.line(QList{plot_.at(plot_.x.from, limit), plot_.at(plot_.x.to, limit)}, canvas.theme().worse,
                    1);
}

PlotAxis PointPlot::valueAxis() const {
    std::vector<double> values{scene_.limitOn(scene_.measure)};
    for (const RunSeries& series : series_) {
        for (const PlacedRun& run : series.runs) {
            if (run.point->finished())
                values.push_back(amountOf(scene_.measure, run.point->figures));
        }
    }
    std::erase(values, 0.0);
    const Quantity quantity = choiceOf(scene_.measure).quantity;
    if (values.empty())
        return {.quantity = quantity};
    const auto [least, greatest] = std::ranges::minmax(values);
    if (scene_.logY || (quantity != Quantity::Share && lieFarApart(least, greatest)))
        return {quantity, least * 0.99, greatest, true};
    return {quantity, 0, greatest};
}

void PointPlot::drawLanes(QRect& area) {
    const Theme& theme = canvas_.theme();
    std::vector<RunSeries> failing = series_;
    std::erase_if(failing, [](const RunSeries& series) {
        return std::ranges::all_of(series.runs, &Point::finished, &PlacedRun::point);
    });
    std::map<QString, QRect> lanes;
    for (std::size_t index = 0; index < failing.size(); ++index) {
        for (const PlacedRun& run : failing[index].runs) {
            if (run.point->finished())
                continue;
            const auto [lane, isNew] = lanes.try_emplace(outcomeText(*run.point));
            QRect& band = lane->second;
            if (isNew) {
                band = takeTop(area, canvas_.em(1.5)).adjusted(0, 0, 0, -canvas_.em(0.15));
                canvas_.fill(band, theme.tint(theme.worse, 0.12));
                canvas_.text({band.left() - canvas_.em(7.4), band.top(), canvas_.em(7), band.height()},
                             lane->first, Face::Small, theme.worse, Qt::AlignRight);
            }
            const QPointF centre{
                plot_.at(run.x, plot_.y.to).x() + offsetAmong(index, failing.size()) * canvas_.em(0.7),
                QRectF{band}.center().y()};
            canvas_.marker(centre, canvas_.em(0.65), failing[index].look.shape, failing[index].look.colour);
            addSpot(centre, *run.point);
        }
    }
}

QPointF PointPlot::placeOf(const PlacedRun& run) const {
    return plot_.at(run.x, amountOf(scene_.measure, run.point->figures));
}

void PointPlot::drawCurves() {
    for (const RunSeries& series : series_) {
        for (std::size_t index = 1; index < series.runs.size(); ++index) {
            const PlacedRun& from = series.runs[index - 1];
            const PlacedRun& to = series.runs[index];
            if (from.point->finished() && to.point->finished())
                canvas_.line(QList{placeOf(from), placeOf(to)}, series.look.colour);
        }
        for (const PlacedRun& run : series.runs)
            drawMarker(run, series.look.shape, series.look.colour);
    }
}

void PointPlot::drawBars() {
    const double unit = plot_.area.width() / (plot_.x.to - plot_.x.from);
    // Where the names are those of the collectors, each has its place to itself.
    const bool grouped = scene_.tuning.axes.size() > 1;
    const std::size_t abreast = grouped ? series_.size() : 1;
    const double width = std::min<double>(unit * 0.7 / static_cast<double>(abreast), canvas_.em(6));
    for (std::size_t index = 0; index < series_.size(); ++index) {
        for (const PlacedRun& run : series_[index].runs) {
            if (!run.point->finished())
                continue;
            const QPointF top = placeOf(run) + QPointF{grouped ? offsetAmong(index, abreast) * width : 0, 0};
            const QRectF bar{QPointF{top.x() - width * 0.46, std::min(top.y(), plot_.area.bottom() - 1)},
                             QPointF{top.x() + width * 0.46, plot_.area.bottom()}};
            canvas_.fill(bar, series_[index].look.colour);
            const QRect label =
                QRectF{top.x() - width / 2, bar.top() - canvas_.em(1.2), width, 1.0 * canvas_.em(1.2)}
                    .toRect();
            if (const QString amount = amountText(scene_.measure, *run.point);
                canvas_.widthOf(amount, Face::Small) <= label.width())
                canvas_.text(label, amount, Face::Small, canvas_.theme().text, Qt::AlignHCenter);
            spots_.push_back({bar.united(label), run.point});
        }
    }
}

void PointPlot::drawMarker(const PlacedRun& run, Shape shape, const QColor& colour) {
    if (!run.point->finished())
        return;
    canvas_.marker(placeOf(run), canvas_.em(0.65), shape, colour);
    addSpot(placeOf(run), *run.point);
}

void PointPlot::ringWinner() {
    const auto spot = std::ranges::find(spots_, scene_.winner(), &Spot::point);
    if (spot != spots_.end())
        drawOutline(canvas_, spot->place, spot->place.width() / 2, canvas_.theme().text);
}

void PointPlot::addSpot(QPointF centre, const Point& point) {
    const QPointF reach = QPointF{1, 1} * canvas_.em(0.75);
    spots_.push_back({{centre - reach, centre + reach}, &point});
}

}  // namespace gclab::ui
