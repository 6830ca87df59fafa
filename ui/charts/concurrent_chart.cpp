#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

constexpr std::size_t mostNamedTasks = 4;
/// The share of a column's time that each named task took, and last all the others.
using TaskShares = std::array<double, mostNamedTasks + 1>;

/// Those that took the longest, the longest first.
std::vector<std::size_t> busiestTasksOf(const Timeline& run) {
    std::vector<ModelTime> busy(run.description().terms.concurrentTasks.size());
    for (const ConcurrentSpan& span : run.concurrentWork())
        busy[span.task] += span.busy;
    std::vector<std::size_t> tasks(busy.size());
    std::iota(tasks.begin(), tasks.end(), 0);
    std::erase_if(tasks, [&](std::size_t task) { return busy[task] == ModelTime{}; });
    std::ranges::stable_sort(tasks, std::greater{}, [&](std::size_t task) { return busy[task]; });
    return tasks;
}

std::vector<TaskShares> taskColumnsOf(const Timeline& run, const Scale& scale, int count) {
    const std::vector<std::size_t> tasks = busiestTasksOf(run);
    const auto placeOf = [&](ModelTime time) {
        return (scale.x(time) - scale.area.left()) / scale.area.width() * count;
    };
    std::vector<TaskShares> columns(count);
    const auto spans = run.concurrentWork();
    for (auto span = std::ranges::lower_bound(spans, scale.range.from, {}, &ConcurrentSpan::end);
         span != spans.end() && span->start < scale.range.to; ++span) {
        const auto rank =
            std::min<std::size_t>(std::ranges::find(tasks, span->task) - tasks.begin(), mostNamedTasks);
        const double density = busyShareOf(*span);
        const double left = placeOf(span->start);
        const double right = placeOf(span->end);
        for (auto column = static_cast<int>(left); column < count && column < right; ++column)
            columns[column][rank] +=
                density * (std::min(right, column + 1.0) - std::max<double>(left, column));
    }
    return columns;
}

/// The band's colour for it, if there is one. Otherwise it goes by the task's name, so that two logs mostly
/// agree, and is the next one if that is taken.
QColor colourOfTask(std::size_t task, const Timeline& run, const std::vector<LegendEntry>& taken,
                    const Theme& theme) {
    if (theme.grey)
        return greyFill(2 * taken.size(), 2 * mostNamedTasks).colour;
    if (bandTellsTasks(run))
        return theme.taskColour(task);
    constexpr std::size_t colours = 8;
    const std::string& name = run.description().terms.concurrentTasks[task].name;
    std::size_t place = std::accumulate(name.begin(), name.end(), std::size_t{0});
    while (std::ranges::count(taken, theme.taskColour(place % colours), &LegendEntry::colour) > 0)
        ++place;
    return theme.taskColour(place % colours);
}

double sumOfShares(const TaskShares& shares) {
    return std::min(std::accumulate(shares.begin(), shares.end(), 0.0), 1.0);
}

/// The share of each stretch of time in which the collector worked beside the program, stacked by task.
class ConcurrentChart : public TimeChart {
    std::vector<LogData> needsOfLog() const override { return {LogData::ConcurrentWork, LogData::Clock}; }

    QString whyNoData(const Timeline& timeline) const override {
        return timeline.concurrentWork().empty() ? "The collector has done no work beside the program." : "";
    }

    double heightWanted(const Timeline& /*timeline*/) const override { return 6; }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        std::vector<LegendEntry> entries;
        for (const std::size_t task : busiestTasksOf(timeline)) {
            if (entries.size() == mostNamedTasks) {
                entries.push_back(
                    {"other tasks", theme.phases.front(), "Point at the band under the heap to see which."});
                break;
            }
            const Term& term = timeline.description().terms.concurrentTasks[task];
            const QColor colour = colourOfTask(task, timeline, entries, theme);
            entries.push_back(
                {textOf(term.name).toLower().remove("concurrent "), colour, textOf(term.explanation)});
        }
        return entries;
    }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const int count = std::max(1, static_cast<int>(scale.area.width() / canvas.em(0.25)));
        const std::vector<Overlay> others = overlaysOf(scene, canvas.theme());
        std::vector<std::vector<TaskShares>> runs{taskColumnsOf(scene.timeline, scale, count)};
        for (const Overlay& other : others)
            runs.push_back(taskColumnsOf(*other.timeline, scale.of(*other.timeline), count / 3 + 1));
        double greatest = 0;
        for (const std::vector<TaskShares>& run : runs)
            greatest = std::max(greatest, sumOfShares(std::ranges::max(run, {}, sumOfShares)));
        scale = drawAxes(canvas, scale, scene, Quantity::Share, greatest / 100, greatest);

        drawStacks(canvas, scale, scene, runs.front());
        for (std::size_t run = 0; run < others.size(); ++run) {
            const std::vector<TaskShares>& columns = runs[run + 1];
            for (std::size_t column = 0; column < columns.size(); ++column) {
                if (const double share = sumOfShares(columns[column]); share > 0)
                    canvas.marker({placeOfColumn(scale, column, columns.size()).center().x(), scale.y(share)},
                                  canvas.em(0.45), others[run].look.shape, others[run].look.colour);
            }
        }
    }

    static QRectF placeOfColumn(const Scale& scale, std::size_t column, std::size_t count) {
        const auto edge = [&](std::size_t index) {
            return qRound(scale.area.left() +
                          scale.area.width() * static_cast<double>(index) / static_cast<double>(count));
        };
        return {QPointF(edge(column), scale.area.top()), QPointF(edge(column + 1), scale.area.bottom())};
    }

    void drawStacks(Canvas& canvas, const Scale& scale, const Scene& scene,
                    const std::vector<TaskShares>& columns) const {
        const std::vector<LegendEntry> looks = legend(scene.timeline, canvas.theme());
        for (std::size_t column = 0; column < columns.size(); ++column) {
            QRectF place = placeOfColumn(scale, column, columns.size());
            canvas.hint(place.toRect(), [&] {
                return "At work for " + percentText(sumOfShares(columns[column])) + " of the time here";
            });
            double stacked = 0;
            for (std::size_t task = 0; task < looks.size(); ++task) {
                if (columns[column][task] <= 0 || !scene.shows(looks[task].label))
                    continue;
                stacked += columns[column][task];
                place.setTop(scale.y(stacked));
                canvas.fill(place, looks[task].colour);
                place.setBottom(place.top());
            }
        }
    }
};

}  // namespace

std::unique_ptr<Chart> makeConcurrentChart() {
    return std::make_unique<ConcurrentChart>();
}

}  // namespace gclab::ui
