#include "ui/headline_panel.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/analysis/headline.h"
#include "core/analysis/range_figures.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// A figure as it is shown, and as a number to compare.
struct Reading {
    QString text = "–";
    std::optional<double> amount;
};

Reading readingOf(std::optional<ModelTime> time) {
    return time ? Reading{textOf(*time), toMilliseconds(*time)} : Reading{};
}

struct Gauge {
    const char* label;
    const char* explanation;
    Reading (*read)(const Headline&);
    QString (*detail)(const Headline&);
    /// A share is better the greater it is, and moves by points: a percentage of one would mislead.
    bool isShare = false;
};

const std::array<Gauge, 5> gauges{{
    {"Throughput", "The share of model time in which the program ran, and was not paused.",
     [](const Headline& h) {
         return Reading{percentText(h.throughput()), h.throughput()};
     },
     [](const Headline& h) { return "program ran " + textOf(h.programTime); }, true},
    {"Total pause", "The model time of all pauses together.",
     [](const Headline& h) { return readingOf(h.pauses.total); },
     [](const Headline& h) {
         const auto count = static_cast<std::int64_t>(h.pauses.count);
         return count > 0 ? "mean " + textOf(h.pauses.total / count) : QString{};
     }},
    {"p99 pause", "Only one pause in a hundred took longer than this.",
     [](const Headline& h) { return readingOf(h.p99); },
     [](const Headline& h) { return "of " + countOf(h.pauses.count, "pause"); }},
    {"Longest pause", "The longest that the program stood still.",
     [](const Headline& h) { return h.pauses.count > 0 ? readingOf(h.pauses.longest) : Reading{}; },
     [](const Headline& h) {
         return h.pauses.count > 0 ? "number " + countText(h.pauses.longestIndex + 1) : QString{};
     }},
    {"Collections",
     "Young collections, which may take some old regions too, plus those of the whole heap. A pause that "
     "only marks is neither.",
     [](const Headline& h) {
         const auto brief = [](std::uint64_t count) {
             return count < 10'000 ? countText(count) : shortCountText(count);
         };
         return Reading{brief(h.pauses.byReach[Reach::Young]) + " + " + brief(h.pauses.byReach[Reach::Full]),
                        static_cast<double>(h.pauses.count - h.pauses.byReach[Reach::Marking])};
     },
     [](const Headline& h) {
         const std::uint64_t marking = h.pauses.byReach[Reach::Marking];
         return marking > 0 ? "young + full; " + shortCountText(marking) + " marking"
                            : QString{"young + full"};
     }},
}};

QString arrowFor(double now, double before) {
    return now > before ? "▲ " : "▼ ";
}

// Both are empty for a change that would round to nothing.

QString changeInPoints(double now, double before) {
    const double points = 100 * std::abs(now - before);
    return points < 0.05 ? ""
                         : arrowFor(now, before) + QString::number(points, 'f', points < 10 ? 1 : 0) + " pt";
}

QString relativeChange(double now, double before) {
    if (before <= 0 || std::abs(now / before - 1) < 0.005)
        return {};
    const double ratio = now / before;
    if (ratio >= 2)
        return arrowFor(now, before) + QString::number(ratio, 'f', ratio < 10 ? 1 : 0) + "×";
    return arrowFor(now, before) + QString::number(100 * std::abs(ratio - 1), 'f', 0) + '%';
}

void addComparison(HeadlinePanel::Tile& tile, const Gauge& gauge, const Comparison& comparison) {
    const Reading now = gauge.read(comparison.current);
    const Reading before = gauge.read(comparison.previous);
    if (!now.amount || !before.amount)
        return;
    tile.change = (gauge.isShare ? changeInPoints : relativeChange)(*now.amount, *before.amount);
    tile.worse = (*now.amount > *before.amount) != gauge.isShare;
    if (comparison.partial)
        tile.note = tile.change.isEmpty() ? "the same early on" : "early on";
    else
        tile.note = now.text == before.text ? "as before" : "was " + before.text;
}

std::vector<HeadlinePanel::Tile> tilesOfRun(const Timeline& timeline, const Timeline* previous) {
    const Headline headline = headlineOf(timeline);
    const auto comparison = previous ? std::optional{compare(timeline, *previous)} : std::nullopt;
    std::vector<HeadlinePanel::Tile> tiles;
    for (const Gauge& gauge : gauges) {
        tiles.push_back({.label = gauge.label,
                         .value = gauge.read(headline).text,
                         .note = gauge.detail(headline),
                         .explanation = gauge.explanation});
        if (comparison)
            addComparison(tiles.back(), gauge, *comparison);
    }
    return tiles;
}

QString rateText(double bytesPerSecond) {
    return textOf(Bytes{static_cast<std::uint64_t>(bytesPerSecond)}) + "/s";
}

std::vector<HeadlinePanel::Tile> tilesOfRange(const RangeFigures& range) {
    const auto tile = [](const char* label, const QString& value, const QString& note,
                         const char* explanation) {
        return HeadlinePanel::Tile{.label = label, .value = value, .note = note, .explanation = explanation};
    };
    const bool paused = range.pauses.count > 0;
    return {
        tile("Throughput", range.length > ModelTime{} ? percentText(range.throughput()) : "–",
             countOf(range.pauses.count, "pause"), gauges.front().explanation),
        tile("Median pause", readingOf(range.median).text, paused ? "p90 " + readingOf(range.p90).text : "",
             "Half of the pauses that start in the range took no longer than this."),
        tile("p99 pause", readingOf(range.p99).text, paused ? "longest " + textOf(range.pauses.longest) : "",
             "Only one pause in a hundred in the range took longer than this."),
        tile("Allocation", rateText(range.allocationRate()), textOf(range.allocated) + " in all",
             "Bytes allocated in each second of model time, pauses included."),
        tile("Promotion", rateText(range.promotionRate()),
             textOf(Bytes{range.pauses.figures[Figure::PromotedBytes]}) + " in all",
             "Bytes moved in with the old objects in each second of model time."),
        tile("Live size", range.liveSize ? textOf(*range.liveSize) : "–",
             range.liveSizeIsUpperBound ? "at most" : "",
             "In use after the range's last full collection. With none, only an upper bound is known.")};
}

}  // namespace

HeadlinePanel::HeadlinePanel(const Playback& playback, const TimeCursor& cursor, const Look& look)
    : PaintedPanel{look}, playback_{playback}, cursor_{cursor} {
    describe(*this, "Headline figures", "The run so far, or the selected range, in model time.");
}

void HeadlinePanel::refresh() {
    const std::optional<TimeRange> range = cursor_.selectedRange();
    tiles_ = range ? tilesOfRange(figuresOf(playback_.timeline(), *range))
                   : tilesOfRun(playback_.timeline(), playback_.previous());
    QStringList spoken;
    for (const Tile& tile : tiles_)
        spoken << QStringList{tile.label, tile.value, tile.change, tile.note}.join(' ').simplified();
    setAccessibleDescription(spoken.join('\n'));
    update();
}

void HeadlinePanel::paint(Canvas& canvas, QRect area) {
    const Theme& theme = canvas.theme();
    takeTop(area, canvas.em(0.45));
    // The last tile has the longest note.
    const int width = (area.width() - canvas.em(2)) / std::max(1, static_cast<int>(tiles_.size()));
    for (const Tile& tile : tiles_) {
        QRect place = &tile == &tiles_.back() ? area : takeLeft(area, width);
        canvas.hint(place, [&] { return tile.explanation; });
        canvas.text(takeTop(place, canvas.em(1.2)), tile.label, Face::Small, theme.muted);
        canvas.text(takeTop(place, canvas.em(1.8)), tile.value, Face::Figure, theme.text);
        QRect note = takeTop(place, canvas.em(1.2));
        if (!tile.change.isEmpty())
            canvas.text(takeLeft(note, canvas.widthOf(tile.change, Face::Title) + canvas.em(0.35)),
                        tile.change, Face::Title, tile.worse ? theme.worse : theme.better);
        canvas.text(note, tile.note, Face::Small, theme.muted);
    }
}

}  // namespace gclab::ui
