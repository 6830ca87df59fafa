#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/analysis/usage_columns.h"
#include "ui/charts/chart_catalogue.h"
#include "ui/charts/layers.h"
#include "ui/charts/origin.h"
#include "ui/charts/time_chart.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

using Columns = std::vector<std::optional<UsageExtremes>>;

void widen(std::optional<UsageExtremes>& extremes, const UsageExtremes& more) {
    if (!extremes)
        extremes = more;
    if (sumOf(more.least) < sumOf(extremes->least))
        extremes->least = more.least;
    if (sumOf(more.most) > sumOf(extremes->most))
        extremes->most = more.most;
}

/// Equal stretches of time are unequal in bytes allocated, so finer ones are dealt out to the columns.
Columns columnsByAllocation(const Timeline& run, const Scale& scale, int count) {
    // Reading the clock is the slow part, so it is read at every few slices only.
    constexpr int perReading = 6;
    const int readings = count / 3 + 1;
    const int slices = perReading * readings;
    const Columns fine = usageColumns(run, scale.range, slices);
    std::vector<double> xs;
    for (int reading = 0; reading <= readings + 1; ++reading)
        xs.push_back(scale.x(scale.range.timeAt(static_cast<double>(reading) / readings)));
    const auto columnAt = [&](int slice) {
        const int reading = slice / perReading;
        const double x =
            std::lerp(xs[reading], xs[reading + 1], static_cast<double>(slice % perReading) / perReading);
        return std::min(static_cast<int>((x - scale.area.left()) / scale.area.width() * count), count - 1);
    };
    Columns columns(count);
    for (int slice = 0, first = columnAt(0); slice < slices; ++slice) {
        const int next = columnAt(slice + 1);
        for (int column = first; column <= std::max(first, next - 1) && fine[slice]; ++column)
            widen(columns[column], *fine[slice]);
        first = next;
    }
    if (count > 1 && !columns.back() && columnAt(slices) == count - 1)
        columns.back() = columns[count - 2];
    return columns;
}

/// With nothing in the spaces that are hidden.
Columns columnsOf(const Timeline& run, const Scale& scale, int count, const Scene& scene) {
    Columns columns =
        scale.allocator ? columnsByAllocation(run, scale, count) : usageColumns(run, scale.range, count);
    const std::vector<Term>& spaces = run.description().terms.spaces;
    for (std::size_t space = 0; space < spaces.size(); ++space) {
        if (scene.shows(textOf(spaces[space].name)))
            continue;
        for (std::optional<UsageExtremes>& column : columns) {
            if (column)
                column->least[space] = column->most[space] = 0;
        }
    }
    return columns;
}

double greatestOf(const Columns& columns) {
    double greatest = 0;
    for (const auto& column : columns)
        greatest = std::max(greatest, column ? sumOf(column->most) : 0);
    return greatest;
}

/// The top of the stack of spaces from `firstSpace` on.
Skyline topsOf(const Columns& columns, const Scale& scale, UsedBytes UsageExtremes::*extreme,
               std::size_t firstSpace) {
    Skyline tops(columns.size());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (const auto& column = columns[index]) {
            const auto stack = std::span{(*column).*extreme}.subspan(firstSpace);
            tops[index] = scale.y(std::accumulate(stack.begin(), stack.end(), 0.0));
        }
    }
    return tops;
}

/// Bytes in use, with the first space on top, where its sawtooth disturbs nothing else.
class HeapChart : public TimeChart {
    std::vector<LogData> needsOfLog() const override { return {LogData::Heap}; }

    QString whyNoData(const Timeline& timeline) const override {
        const auto isUsed = [](const HeapSampled& sample) { return totalUsed(sample.usage) > Bytes{}; };
        const bool unused = timeline.pauses().count() == 0 && totalUsed(timeline.latest().usage) == Bytes{} &&
                            (isSimulated(timeline) || std::ranges::none_of(timeline.samples(), isUsed));
        return unused ? "Nothing is on the heap." : "";
    }

    std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const override {
        const CollectorTerms& terms = timeline.description().terms;
        auto entries = legendOf(terms.spaces, theme.spaceColours(terms));
        // Mono does not log its nursery's use.
        if (const std::optional<LogOrigin>& log = timeline.description().log;
            log && log->runtime == LoggedRuntime::Mono)
            entries.front().unused = entries.size() > 1;
        addConcurrentTasks(entries, timeline, theme);
        return entries;
    }

    double heightWanted(const Timeline& timeline) const override { return isSimulated(timeline) ? 6 : 10; }
    bool hasBand() const override { return true; }

    void drawPlots(Canvas& canvas, Scale scale, const Scene& scene) override {
        const int count = canvas.columnsIn(scale.area.width());
        const Columns own = columnsOf(scene.timeline, scale, count, scene);
        const std::vector<Overlay> overlays = overlaysOf(scene, canvas.theme());
        std::vector<Columns> others;
        others.reserve(overlays.size());
        for (const Overlay& other : overlays)
            others.push_back(columnsOf(*other.timeline, scale.of(*other.timeline), count, scene));

        double greatest = greatestOf(own);
        for (const Columns& other : others)
            greatest = std::max(greatest, greatestOf(other));
        constexpr double logSpan = 512;
        scale = drawAxes(canvas, scale, scene, Quantity::Size, greatest / logSpan, greatest);

        drawLayers(canvas, scale.area,
                   layersOf(own, scale, canvas.theme(), scene.timeline.description().terms));
        for (std::size_t run = 0; run < others.size(); ++run)
            drawTrace(canvas, scale.area, topsOf(others[run], scale, &UsageExtremes::most, 0), overlays[run]);
        if (canvas.pointer() && scale.area.contains(*canvas.pointer())) {
            const auto index =
                static_cast<int>((canvas.pointer()->x() - scale.area.left()) / scale.area.width() * count);
            if (const auto& column = own[std::min(index, count - 1)])
                canvas.hint(scale.area.toRect(), [&] { return describe(scene, column->most); });
        }
    }

    /// A column is solid up to its least use, and paler from there to its most.
    static std::vector<Layer> layersOf(const Columns& columns, const Scale& scale, const Theme& theme,
                                       const CollectorTerms& terms) {
        const auto colours = theme.spaceColours(terms);
        std::vector<Layer> layers;
        for (const auto extreme : {&UsageExtremes::most, &UsageExtremes::least}) {
            for (std::size_t space = 0; space < terms.spaces.size(); ++space)
                layers.push_back({theme.tint(colours[space], extreme == &UsageExtremes::most ? 0.75 : 1),
                                  topsOf(columns, scale, extreme, space)});
        }
        return layers;
    }

    static QString describe(const Scene& scene, const UsedBytes& used) {
        const auto bytes = [](double amount) {
            return textOf(Bytes{static_cast<std::uint64_t>(std::round(amount))});
        };
        QString text = bytes(sumOf(used)) + " in use";
        if (scene.hover)
            text += " at " + momentText(*scene.hover);
        const std::vector<Term>& spaces = scene.timeline.description().terms.spaces;
        for (std::size_t space = 0; space < spaces.size(); ++space)
            text += '\n' + textOf(spaces[space].name) + ": " + bytes(used[space]);
        return text;
    }
};

}  // namespace

std::unique_ptr<Chart> makeHeapChart() {
    return std::make_unique<HeapChart>();
}

}  // namespace gclab::ui
