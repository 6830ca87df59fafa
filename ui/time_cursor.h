#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "ui/charts/chart.h"
#include "ui/playback.h"

namespace gclab::ui {

/// The range, the hovered time and the selected pause, which all time charts share.
class TimeCursor {
public:
    TimeCursor(const Playback& playback, std::function<void()> changed);

    Scene scene() const;
    TimeRange range() const;
    bool isZoomed() const { return zoomed_.has_value(); }
    /// A pause that has since been folded away is no longer selected.
    std::optional<std::uint64_t> selectedPause() const;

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

    /// For a new run.
    void reset();

private:
    void show(TimeRange range);

    const Playback& playback_;
    std::function<void()> changed_;
    std::optional<TimeRange> zoomed_;
    std::optional<ModelTime> hover_;
    std::optional<std::uint64_t> selected_;
};

}  // namespace gclab::ui
