#pragma once

#include <cstdint>
#include <optional>

#include "core/events/timeline.h"
#include "ui/charts/canvas.h"

namespace gclab::ui {

/// The heap in use before and after each pause, for the screen or a report. Along its axis are places:
/// 0 is the start of the run, then comes each pause, and the last is the end.
class CheckpointPlot {
public:
    /// The places that are marked: the one to examine, and the earlier one to compare with.
    struct Handles {
        std::uint64_t since = 0;
        std::uint64_t at = 0;
    };

    /// The timeline must outlive it.
    explicit CheckpointPlot(const Timeline& timeline) : timeline_{timeline} {}

    std::uint64_t lastPlace() const { return timeline_.pauses().count() + 1; }
    /// Gives the rectangle inside the axes, which the next two need.
    QRect draw(Canvas& canvas, QRect area, std::optional<Handles> handles, const QColor& atColour) const;
    double xOf(std::uint64_t place, const QRect& plot) const;
    std::uint64_t placeAt(double x, const QRect& plot) const;

    static QColor colourBefore(const Theme& theme) { return theme.tint(theme.accent, 0.3); }
    static QColor colourAfter(const Theme& theme) { return theme.tint(theme.accent, 0.8); }

private:
    struct Use {
        Bytes before;
        Bytes after;
    };

    Use useAt(std::uint64_t place) const;
    QString describe(std::uint64_t place) const;
    void drawHeap(Canvas& canvas, const QRect& plot, Bytes top) const;
    void drawHandle(Canvas& canvas, const QRect& plot, std::uint64_t place, const QColor& colour) const;

    const Timeline& timeline_;
};

}  // namespace gclab::ui
