#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/analysis/node_watch.h"
#include "core/analysis/time_range.h"
#include "core/events/timeline.h"
#include "ui/charts/canvas.h"

namespace gclab::ui {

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
};

/// Where things went, for whoever handles the mouse.
struct Placement {
    /// Spans `Scene::range`. Null unless the chart has a time axis.
    QRect timeArea;
    /// The greatest useful `Scene::firstRow`.
    std::size_t scrollLimit = 0;
};

struct LegendEntry {
    QString label;
    QColor colour;
    QString explanation;
    Shape shape = Shape::Swatch;
};

/// One way to draw a Timeline. The screen and every file come from `draw`.
class Chart {
public:
    virtual ~Chart() = default;

    /// Draws the title, the legend, and either the data or the reason why there is none.
    Placement draw(Canvas& canvas, QRect area, const QString& title, const Scene& scene);

    /// Why there is nothing to show, or an empty string.
    virtual QString whyEmpty(const Timeline& timeline) const = 0;
    /// The least height at which it reads well, in multiples of the text size.
    virtual double heightWanted(const Timeline& timeline) const = 0;

private:
    /// A few words after the title.
    virtual QString subtitle(const Scene& /*scene*/) const { return {}; }
    /// Whether `Scene::previous` is drawn behind the data.
    virtual bool hasGhost() const { return false; }
    virtual std::vector<LegendEntry> legend(const Timeline& timeline, const Theme& theme) const = 0;
    virtual Placement drawData(Canvas& canvas, QRect area, const Scene& scene) = 0;
};

/// The room left of a plot for its labels. It is the same for all, so that they line up.
int gutterWidth(const Canvas& canvas);

/// Entries for the spaces or the phases, which have the same colours everywhere.
std::vector<LegendEntry> legendOf(const std::vector<Term>& terms, std::span<const QColor> colours);

}  // namespace gclab::ui
