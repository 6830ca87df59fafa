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
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// On a linear axis, the lesser of such values could not be told apart.
bool lieFarApart(double least, double greatest) {
    return least > 0 && greatest >= 16 * least;
}

/// Less each tick whose label would touch the one before.
std::vector<Tick> ticksThatFit(PlotAxis axis, const Canvas& canvas, int width) {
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
    return kept;
}

PlotAxis fittedAxisOf(const PointPlot::Frame& frame, const Canvas& canvas, int width) {
    PlotAxis axis = frame.x;
    if (frame.mayRoundTicks && ticksThatFit(axis, canvas, width).size() < axis.ticks.size()) {
        axis.ticks.clear();
        axis = axis.ticked(std::max(1.0 * width / canvas.em(4.5), 1.0));
    }
    axis.ticks = ticksThatFit(axis, canvas, width);
    return axis;
}

/// The first in any case. Those that would take over a quarter of `area` are only counted.
QString withCautionsThatFit(QString words, const std::vector<std::string>& cautions, const Canvas& canvas,
                            const QRect& area) {
    for (std::size_t index = 0; index < cautions.size(); ++index) {
        const QString longer = words + ' ' + textOf(cautions[index]);
        if (index > 0 && canvas.heightOf(longer, Face::Small, area.width()) > area.height() / 4)
            return words + " A report has " + countOf(cautions.size() - index, "more caution") + '.';
        words = longer;
    }
    return words;
}

bool hasUnfinishedRun(const RunSeries& series) {
    return std::ranges::any_of(series.runs, [](const PlacedRun& run) { return !run.point->finished(); });
}

/// How far one of several things that stand side by side is from their middle, in steps.
double offsetAmong(std::size_t index, std::size_t count) {
    return static_cast<double>(index) - static_cast<double>(count - 1) / 2;
}

/// By its place in the catalogue, so that it is the same in every chart. A collector of another release gets
/// one of the places after those, which `strangers` counts.
LegendEntry lookOfCollector(const std::string& name, const Theme& theme, std::size_t& strangers) {
    // Those that are near orange come last, since that colour also means failure. A ring means the best.
    const std::array<std::pair<QColor, Shape>, 8> looks{{{theme.series[5], Shape::Dot},
                                                         {theme.series[2], Shape::Peak},
                                                         {theme.series[3], Shape::Diamond},
                                                         {theme.series[1], Shape::Square},
                                                         {theme.phases[6], Shape::Triangle},
                                                         {theme.phases[2], Shape::Band},
                                                         {theme.series[4], Shape::Plus},
                                                         {theme.phases[7], Shape::Cross}}};
    const auto known = std::ranges::find(collectors(), name, &CollectorInfo::name);
    const bool isKnown = known != collectors().end();
    const std::size_t place =
        static_cast<std::size_t>(known - collectors().begin()) + (isKnown ? 0 : strangers++);
    const auto& [colour, shape] = looks[place % looks.size()];
    return {textOf(name), colour, isKnown ? textOf(known->summary) : "", shape};
}

}  // namespace

std::vector<RunSeries> seriesByCollector(const SavedTuning& tuning, std::vector<PlacedRun> runs,
                                         const Theme& theme) {
    std::ranges::stable_sort(runs, {}, &PlacedRun::x);
    std::vector<RunSeries> all;
    std::size_t strangers = 0;
    for (const std::string& name : collectorsOf(tuning)) {
        RunSeries series{lookOfCollector(name, theme, strangers), {}};
        std::ranges::copy_if(runs, std::back_inserter(series.runs),
                             [&](const PlacedRun& run) { return collectorOf(tuning, *run.point) == name; });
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

QString titleOf(const TuningScene& scene) {
    return choiceOf(scene.measure).label + QString{isPredicted(scene.tuning) ? ", predicted" : ""};
}

QString subtitleOf(const TuningScene& scene) {
    const auto hasFewPauses = [](const Point* run) {
        return run->finished() && !hasP99(run->figures.pauses);
    };
    QStringList notes;
    if (scene.measure == Measure::P99 && std::ranges::any_of(runsOf(scene.tuning), hasFewPauses))
        notes << "the longest, in runs of under " + countOf(fewestPausesForP99, "pause");
    if (isPredicted(scene.tuning) && scene.measure != Measure::Memory && scene.limitOn(scene.measure) > 0)
        notes << "all of a range must keep the limit";
    return notes.join("; ");
}

void drawJudgedHeader(Canvas& canvas, QRect& area, const TuningScene& scene,
                      const std::vector<LegendEntry>& legend) {
    drawHeader(canvas, area, titleOf(scene), legend, subtitleOf(scene));
    const Point* winner = scene.winner();
    if (!winner || !scene.explainsWinner)
        return;
    const Verdict verdict = judge(goalOf(scene.tuning, scene.measure), *winner);
    QString words = scene.tuning.goal ? "Goal: " + textOf(scene.tuning.goal->text()) + ". " : "";
    words += (verdict.met ? "Best: " : "Nearest miss: ") + settingsText(*winner) + '.';
    canvas.paragraph(area, withCautionsThatFit(words, verdict.caveats, canvas, area), Face::Small,
                     canvas.theme().text);
}

QString labelOfWinner(bool meetsGoal) {
    return meetsGoal ? "best" : "nearest miss";
}

void addWinnerTo(std::vector<LegendEntry>& legend, const TuningScene& scene, const Theme& theme) {
    if (const Point* winner = scene.winner())
        legend.push_back(
            {labelOfWinner(scene.meetsGoal(*winner)), theme.text, settingsText(*winner), Shape::Ring});
}

void addLimitTo(std::vector<LegendEntry>& legend, double limit, const Theme& theme) {
    if (limit > 0)
        legend.push_back({"limit", theme.worse, "A limit of the goal.", Shape::Line});
}

PointPlot::PointPlot(Canvas& canvas, Axes& axes, QRect area, const TuningScene& scene,
                     const std::vector<RunSeries>& series, const Frame& frame)
    : canvas_{canvas}, scene_{scene}, series_{series} {
    // The name of a lane is longer than the label of any tick.
    takeLeft(area, canvas.em(std::ranges::any_of(series, hasUnfinishedRun) ? 7 : 4.2));
    takeRight(area, canvas.em(1));
    canvas.text(takeBottom(area, canvas.lineHeight()), frame.xTitle, Face::Body, canvas.theme().muted,
                Qt::AlignHCenter);
    // So that a marker on the axis, and its ring, stay clear of the labels.
    axes.setXLabelDrop(canvas.em(0.35));
    takeBottom(area, canvas.em(1.95));
    takeTop(area, canvas.em(0.4));
    plot_ = {area, fittedAxisOf(frame, canvas, area.width()), valueAxis()};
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
            std::ranges::copy(endsOf(scene_.measure, *run.point), std::back_inserter(values));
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
    std::map<QString, Lane> lanes;
    for (const RunSeries& series : series_) {
        for (const PlacedRun& run : series.runs) {
            if (run.point->finished())
                continue;
            std::vector<RunSeries>& here = lanes[outcomeText(*run.point)][run.x];
            if (here.empty() || here.back().look.label != series.look.label)
                here.push_back({series.look, {}});
            here.back().runs.push_back(run);
        }
    }
    for (const auto& [outcome, lane] : lanes)
        drawLane(area, outcome, lane);
}

void PointPlot::drawLane(QRect& area, const QString& outcome, const Lane& lane) {
    const Theme& theme = canvas_.theme();
    constexpr std::size_t mostAbreast = 3;
    constexpr double step = 0.8;
    const auto rowsFor = [](std::size_t count) { return (count + mostAbreast - 1) / mostAbreast; };
    std::size_t rows = 1;
    for (const auto& [x, here] : lane)
        rows = std::max(rows, rowsFor(here.size()));
    const QRect band = takeTop(area, canvas_.em(0.7 + step * static_cast<double>(rows)))
                           .adjusted(0, 0, 0, -canvas_.em(0.15));
    canvas_.fill(band, theme.tint(theme.worse, 0.12));
    canvas_.text({band.left() - canvas_.em(7.4), band.top(), canvas_.em(7), band.height()}, outcome,
                 Face::Small, theme.worse, Qt::AlignRight);
    for (const auto& [x, here] : lane) {
        const QPointF middle{plot_.at(x, plot_.y.to).x(), QRectF{band}.center().y()};
        const std::size_t abreast = std::min(here.size(), mostAbreast);
        for (std::size_t index = 0; index < here.size(); ++index) {
            const QPointF offset{offsetAmong(index % abreast, abreast),
                                 offsetAmong(index / abreast, rowsFor(here.size()))};
            const QPointF centre = middle + offset * canvas_.em(step);
            canvas_.marker(centre, canvas_.em(0.65), here[index].look.shape, here[index].look.colour);
            for (const PlacedRun& run : here[index].runs)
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
            drawRange(run, bar.right() - canvas_.em(0.5), canvas_.theme().text);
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
    drawRange(run, placeOf(run).x(), colour);
    canvas_.marker(placeOf(run), canvas_.em(0.65), shape, colour);
    addSpot(placeOf(run), *run.point);
}

void PointPlot::drawRange(const PlacedRun& run, double x, const QColor& colour) {
    const QPointF cap{canvas_.em(0.3) * 1.0, 0};
    QPolygonF whisker;
    for (const double amount : endsOf(scene_.measure, *run.point)) {
        const QPointF end{x, plot_.at(run.x, amount).y()};
        whisker << end << end - cap << end + cap << end;
    }
    if (!whisker.isEmpty())
        canvas_.line(whisker, colour, 1.2);
}

void PointPlot::ringWinner() {
    const auto spot = std::ranges::find(spots_, scene_.winner(), &Spot::point);
    if (spot != spots_.end()) {
        const QRectF ring = spot->place - QMarginsF{1, 1, 1, 1} * canvas_.em(0.2);
        drawOutline(canvas_, ring, ring.width() / 2, canvas_.theme().text);
        spot->headStart = canvas_.em(0.5);
    }
}

void PointPlot::addSpot(QPointF centre, const Point& point) {
    const QPointF reach = QPointF{1, 1} * canvas_.em(0.75);
    spots_.push_back({{centre - reach, centre + reach}, &point});
}

}  // namespace gclab::ui
