#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "ui/charts/chart.h"
#include "ui/playback.h"

namespace gclab::ui {

/// The range in view, the hovered time, and the selected pause and range, which all charts share.
class TimeCursor {
public:
    TimeCursor(const Playback& playback, std::function<void()> changed);

    Scene scene() const;
    TimeRange range() const;
    bool isZoomed() const { return zoomed_.has_value(); }
    /// A pause that has since been folded away is no longer selected.
    std::optional<std::uint64_t> selectedPause() const;

    /// A range is no longer selected once a rerun has ended short of it.
    std::optional<TimeRange> selectedRange() const;
    /// Time, if the run is from a log that does not tell what was allocated.
    Against against() const;
    void plotAgainst(Against against);

    /// A factor under 1 zooms in. With no anchor, it keeps the selected pause or the middle in place.
    void zoom(double factor, std::optional<ModelTime> anchor = {});
    void pan(ModelTime distance);
    void showWholeRun();
    void hover(std::optional<ModelTime> time);

    /// Brings the pause into view.
    void select(std::optional<std::uint64_t> pause);
    /// Selects an earlier or a later pause. With none selected, it starts at the latest.
    void selectNeighbour(int step);
    void selectLongest();

    /// Between two moments, in either order. It is kept within the runs, and an empty one is none.
    void selectRange(ModelTime one, ModelTime other);
    void clearRange() { selectRange({}, {}); }

    /// For a new run. A rerun keeps the zoom and the selected range.
    void reset();
    /// Once a frame, so that a rerun finds the time axis as it was.
    void followRun();

private:
    /// Where the longest of the runs on the charts has got to.
    ModelTime reached() const;
    TimeRange whole() const;
    void show(TimeRange range);

    const Playback& playback_;
    std::function<void()> changed_;
    std::optional<TimeRange> zoomed_;
    std::optional<ModelTime> hover_;
    std::optional<std::uint64_t> selected_;
    std::optional<TimeRange> selectedRange_;
    Against against_ = Against::Time;
    ModelTime heldEnd_{};
};

}  // namespace gclab::ui
