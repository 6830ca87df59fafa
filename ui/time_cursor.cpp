#include "ui/time_cursor.h"

#include <algorithm>
#include <utility>

namespace gclab::ui {

TimeCursor::TimeCursor(const Playback& playback, std::function<void()> changed)
    : playback_{playback}, changed_{std::move(changed)} {}

Scene TimeCursor::scene() const {
    return {playback_.timeline(), range(), hover_, selectedPause()};
}

TimeRange TimeCursor::range() const {
    return zoomed_.value_or(wholeRun(playback_.timeline()));
}

std::optional<std::uint64_t> TimeCursor::selectedPause() const {
    const PauseRecord& record = playback_.timeline().pauses();
    const bool kept = selected_ && *selected_ >= record.firstKept() && *selected_ < record.count();
    return kept ? selected_ : std::nullopt;
}

void TimeCursor::zoom(double factor, std::optional<ModelTime> anchor) {
    if (!anchor && selectedPause())
        anchor = playback_.timeline().pauses().at(*selected_).start;
    show(range().scaled(factor, anchor && range().contains(*anchor) ? *anchor : range().timeAt(0.5)));
}

void TimeCursor::pan(ModelTime distance) {
    show(range().shifted(distance));
}

void TimeCursor::showWholeRun() {
    show(wholeRun(playback_.timeline()));
}

void TimeCursor::show(TimeRange range) {
    const TimeRange whole = wholeRun(playback_.timeline());
    // The room ahead of a live run holds nothing to zoom in on.
    const TimeRange past{.to = std::max(playback_.timeline().elapsed(), range.length())};
    range = range.keptWithin(past).keptWithin(whole);
    zoomed_ = range == whole ? std::nullopt : std::optional{range};
    changed_();
}

void TimeCursor::hover(std::optional<ModelTime> time) {
    if (std::exchange(hover_, time) != time)
        changed_();
}

void TimeCursor::select(std::optional<std::uint64_t> pause) {
    selected_ = pause;
    if (selectedPause()) {
        const Pause selected = playback_.timeline().pauses().at(*selected_);
        if (selected.end() < range().from || selected.start > range().to)
            pan(selected.start - range().timeAt(0.5));
    }
    changed_();
}

void TimeCursor::selectNeighbour(int step) {
    const PauseRecord& record = playback_.timeline().pauses();
    if (record.count() == 0)
        return;
    const auto last = static_cast<std::int64_t>(record.count()) - 1;
    const std::int64_t wanted = selectedPause() ? static_cast<std::int64_t>(*selected_) + step : last;
    select(std::clamp(wanted, static_cast<std::int64_t>(record.firstKept()), last));
}

void TimeCursor::selectLongest() {
    select(playback_.timeline().pauses().totals().longestIndex);
}

void TimeCursor::reset() {
    zoomed_.reset();
    hover_.reset();
    select(std::nullopt);
}

}  // namespace gclab::ui
