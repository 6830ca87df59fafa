#pragma once

#include <QStringList>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/analysis/node_watch.h"
#include "core/analysis/time_range.h"
#include "core/events/timeline.h"
#include "ui/charts/canvas.h"
#include "ui/charts/scale.h"

namespace gclab::ui {

struct NamedRun {
    QString name;
    const Timeline* timeline = nullptr;
    /// Which `lookOfSeries` it has. Without one, it goes by its place among the others.
    std::optional<std::size_t> look;
};

/// What time charts run along. Bytes allocated line up runs of one program.
enum class Against { Time, Allocation };

/// A run, and the part of it that is being looked at.
struct Scene {
    const Timeline& timeline;
    TimeRange range;
    std::optional<ModelTime> hover;
    std::optional<std::uint64_t> selectedPause;
    /// Of time charts that stand one above another, only the lowest labels the axis.
    bool labelsTime = true;
    /// How far a list is scrolled.
    std::size_t firstRow = 0;
    /// Without one, nodes are counted over the whole run.
    const NodeWatch* nodeWatch = nullptr;
    /// The run that this one is held against, if any.
    const Timeline* previous = nullptr;
    /// More runs on the same axes, and what this one is called beside them.
    std::vector<NamedRun> others;
    QString name = "this run";
    /// Either way, `range`, `hover` and the selection are in the time of `timeline`.
    Against against = Against::Time;
    /// No value axis ends lower than this, so a rerun can keep the axes of the run before.
    AxisTops leastTops;
    bool logValues = false;
    /// Series to leave out, by their labels in the legend.
    QStringList hidden;

    bool shows(const QString& series) const { return !hidden.contains(series); }
    /// For a plot along the run. It awaits its top.
    Scale scaleIn(const QRectF& area) const;
    /// Whether the range holds all of this run.
    bool isWholeRun() const { return range.from <= ModelTime{} && range.to >= timeline.elapsed(); }
    /// What a chart sums up of `run`: the same range or, if that holds all of this run, all of that one.
    TimeRange summedRangeOf(const Timeline& run) const;
};

/// Where things went, for whoever handles the mouse.
struct Placement {
    /// Spans `Scene::range`. Null unless the chart has a time axis.
    QRect timeArea;
    /// The greatest useful `Scene::firstRow`.
    std::size_t scrollLimit = 0;
    /// What `Scene::leastTops` must be to keep these axes.
    AxisTops tops;
    /// The chart awaits some slow arithmetic, and should be drawn again soon.
    bool stale = false;
};

struct LegendEntry {
    QString label;
    QColor colour;
    QString explanation;
    Shape shape = Shape::Swatch;
    Hatch hatch = Hatch::None;
    /// Follows the label, in brackets.
    QString detail;
    /// The run has none of it, so it is left out.
    bool unused = false;
};

/// A run that is drawn beside a scene's own. Each has a shape as well as a colour, for the sake of greyscale.
struct Overlay {
    const Timeline* timeline = nullptr;
    LegendEntry look;
    bool isGhost = false;
};

/// The previous run first, and then the others, less any that are hidden.
std::vector<Overlay> overlaysOf(const Scene& scene, const Theme& theme);

/// The colour and shape of one of several runs or curves.
LegendEntry lookOfSeries(std::size_t index, const QString& label, const Theme& theme);

/// Draws a title and a legend at the top of `area`, and cuts off what they used.
void drawHeader(Canvas& canvas, QRect& area, const QString& title, const std::vector<LegendEntry>& legend,
                const QString& subtitle = {});

/// One way to draw a Timeline. The screen and every file come from `draw`.
class Chart {
public:
    virtual ~Chart() = default;

    /// Draws the title, the legend, and either the data or the reason why there is none.
    Placement draw(Canvas& canvas, QRect area, const QString& title, const Scene& whole);

    /// Why there is nothing to show, or an empty string. For a log, it says which option would supply it.
    QString whyEmpty(const Timeline& timeline) const;
    /// Whether the runtime and the collector of this log could fill it, with the right options.
    bool couldBeLogged(const RunDescription& run) const;
    /// The least height at which it reads well, in multiples of the text size.
    virtual double heightWanted(const Timeline& timeline) const = 0;
    /// Whether it draws `Scene::previous` and `Scene::others`.
    virtual bool comparesRuns() const { return false; }
    /// The labels of its own series that `Scene::hidden` may hold.
    virtual QStringList seriesOf(const Timeline& /*timeline*/) const { return {}; }

    /// Starts any slow arithmetic on another thread, and returns whether `draw` can do without waiting for
    /// it.
    virtual bool prepare(const Scene& /*scene*/) { return true; }

    /// Whether it has something to show of the runs beside the scene's own.
    bool isFilledByOthers(const Scene& scene) const;

protected:
    virtual std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const = 0;

private:
    /// What a log must hold to fill it. Empty if only a simulation can.
    virtual std::vector<LogData> needsOfLog() const { return {}; }
    /// Why a run that records what the chart needs has none of it, or an empty string.
    virtual QString whyNoData(const Timeline& timeline) const = 0;
    /// A log or a prediction that says nothing of this must not be drawn as if it said zero.
    Scene withoutSilentRuns(Scene scene) const;
    /// A few words after the title.
    virtual QString subtitle(const Scene& /*scene*/) const { return {}; }
    virtual Placement drawData(Canvas& canvas, QRect area, const Scene& scene) = 0;

    /// These add what tells the runs apart.
    std::vector<LegendEntry> legendFor(const Scene& scene, const Canvas& canvas) const;
    QString subtitleFor(const Scene& scene, const Canvas& canvas) const;
};

/// The room left of a plot for its labels. It is the same for all, so that they line up.
int gutterWidth(const Canvas& canvas);

/// Entries for the spaces or the phases, which have the same colours everywhere.
std::vector<LegendEntry> legendOf(const std::vector<Term>& terms, std::span<const QColor> colours);

}  // namespace gclab::ui
