#include "ui/time_cursor.h"

#include <algorithm>
#include <utility>

#include "ui/charts/origin.h"
#include "ui/charts/wording.h"

namespace gclab::ui {

TimeCursor::TimeCursor(const Playback& playback, std::function<void()> changed)
    : playback_{playback}, changed_{std::move(changed)} {}

Scene TimeCursor::scene() const {
    Scene scene{.timeline = playback_.timeline(),
                .range = range(),
                .hover = hover_,
                .selectedPause = selectedPause(),
                .previous = playback_.ghost() ? playback_.previous() : nullptr,
                .against = against()};
    if (const KeptRuns::Entry* entry = playback_.keptOnShow())
        scene.name = textOf(entry->run.name);
    for (const KeptRuns::Entry* entry : playback_.compared())
        scene.others.push_back({textOf(entry->run.name), entry->run.timeline.get(), entry->look});
    return scene;
}

ModelTime TimeCursor::reached() const {
    ModelTime end = playback_.timeline().elapsed();
    if (const Timeline* previous = playback_.previous())
        end = std::max(end, previous->elapsed());
    for (const KeptRuns::Entry* entry : playback_.compared())
        end = std::max(end, entry->run.timeline->elapsed());
    return end;
}

TimeRange TimeCursor::whole() const {
    const Timeline& timeline = playback_.timeline();
    const ModelTime end = std::max(reached(), playback_.holdsAxes() ? heldEnd_ : ModelTime{});
    return end > timeline.elapsed() ? TimeRange{.to = end} : wholeRun(timeline);
}

TimeRange TimeCursor::range() const {
    return zoomed_.value_or(whole());
}

Against TimeCursor::against() const {
    return tellsAllocation(playback_.timeline()) ? against_ : Against::Time;
}

void TimeCursor::plotAgainst(Against against) {
    against_ = against;
    changed_();
}

void TimeCursor::selectRange(ModelTime one, ModelTime other) {
    const TimeRange range{std::max(std::min(one, other), ModelTime{}),
                          std::min(std::max(one, other), reached())};
    selectedRange_ = range.from < range.to ? std::optional{range} : std::nullopt;
    changed_();
}

std::optional<TimeRange> TimeCursor::selectedRange() const {
    const bool missed =
        selectedRange_ && playback_.over() && selectedRange_->from >= playback_.timeline().elapsed();
    return missed ? std::nullopt : selectedRange_;
}

void TimeCursor::followRun() {
    heldEnd_ = whole().to;
    selectedRange_ = selectedRange();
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
    show(whole());
}

void TimeCursor::show(TimeRange range) {
    // The room ahead of a live run holds nothing to zoom in on.
    const TimeRange past{.to = std::max(reached(), range.length())};
    range = range.keptWithin(past).keptWithin(whole());
    zoomed_ = range == whole() ? std::nullopt : std::optional{range};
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
    if (!playback_.previous() || originOf(*playback_.previous()) == Origin::Prediction) {
        zoomed_.reset();
        selectedRange_.reset();
    }
    hover_.reset();
    select(std::nullopt);
}

}  // namespace gclab::ui
