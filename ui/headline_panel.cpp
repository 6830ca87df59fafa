#include "ui/headline_panel.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/analysis/headline.h"
#include "core/analysis/p99.h"
#include "core/analysis/range_figures.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/logs/log_tiles.h"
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

/// Which way a figure had better go. A share moves by points, since a percentage of one would mislead.
enum class Aim { Less, More, GreaterShare };

/// How to show one of some `Figures`.
template <class Figures>
struct Gauge {
    const char* label;
    const char* explanation;
    Reading (*read)(const Figures&);
    QString (*detail)(const Figures&);
    Aim aim = Aim::Less;
    /// What a log must hold for it to be known.
    std::vector<LogData> needs{LogData::Pauses};
};

constexpr const char* p99Explanation =
    "Only one pause in a hundred took longer than this. With fewer pauses than that, go by the longest.";

const std::array<Gauge<Headline>, 5> gauges{{
    {"Throughput",
     "The share of the time in which the program ran, and was not paused.",
     [](const Headline& h) {
         return Reading{percentText(h.throughput()), h.throughput()};
     },
     [](const Headline& h) { return "program ran " + textOf(h.programTime); },
     Aim::GreaterShare,
     {LogData::Pauses, LogData::Clock}},
    {"Total pause", "The time of all pauses together.",
     [](const Headline& h) { return readingOf(h.pauses.total); },
     [](const Headline& h) {
         const auto count = static_cast<std::int64_t>(h.pauses.count);
         return count > 0 ? "mean " + textOf(h.pauses.total / count) : QString{};
     }},
    {"p99 pause", p99Explanation,
     [](const Headline& h) { return readingOf(shownP99(h.p99, h.pauses.count)); },
     [](const Headline& h) {
         return hasP99(h.pauses.count) ? "of " + countOf(h.pauses.count, "pause")
                                       : "needs " + countOf(fewestPausesForP99, "pause");
     }},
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
         return marking > 0 ? "young + full; " + shortCountText(marking) +
                                  (marking == 1 ? " marking pause" : " marking pauses")
                            : QString{"young + full"};
     }},
}};

Reading readingOfRate(double bytesPerSecond) {
    return {textOf(Bytes{static_cast<std::uint64_t>(bytesPerSecond)}) + "/s", bytesPerSecond};
}

const std::array<Gauge<RangeFigures>, 6> rangeGauges{{
    {"Throughput",
     gauges.front().explanation,
     [](const RangeFigures& r) {
         return Reading{percentText(r.throughput()), r.throughput()};
     },
     [](const RangeFigures& r) { return countOf(r.pauses.count, "pause"); },
     Aim::GreaterShare,
     {LogData::Pauses, LogData::Clock}},
    {"Median pause", "Half of the pauses that start in the range took no longer than this.",
     [](const RangeFigures& r) { return readingOf(r.median); },
     [](const RangeFigures& r) { return r.p90 ? "p90 " + textOf(*r.p90) : QString{}; }},
    {"p99 pause", p99Explanation,
     [](const RangeFigures& r) { return readingOf(shownP99(r.p99, r.pauses.count)); },
     [](const RangeFigures& r) {
         return r.pauses.count > 0 ? "longest " + textOf(r.pauses.longest) : QString{};
     }},
    {"Allocation",
     "Bytes allocated in each second, pauses included.",
     [](const RangeFigures& r) { return readingOfRate(r.allocationRate()); },
     [](const RangeFigures& r) { return textOf(r.allocated) + " in all"; },
     Aim::More,
     {LogData::Heap, LogData::Pauses, LogData::Clock}},
    {"Promotion",
     "Bytes moved in with the old objects in each second.",
     [](const RangeFigures& r) { return readingOfRate(r.promotionRate()); },
     [](const RangeFigures& r) { return textOf(Bytes{r.pauses.figures[Figure::PromotedBytes]}) + " in all"; },
     Aim::Less,
     {LogData::Spaces, LogData::Clock}},
    {"Live size",
     "In use after the range's last full collection. With none, only an upper bound is known.",
     [](const RangeFigures& r) {
         Reading reading{r.liveSize ? textOf(*r.liveSize) : "–"};
         if (r.liveSize && !r.liveSizeIsUpperBound)
             reading.amount = static_cast<double>(r.liveSize->count());
         return reading;
     },
     [](const RangeFigures& r) { return QString{r.liveSizeIsUpperBound ? "at most" : ""}; },
     Aim::Less,
     {LogData::Heap}},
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

template <class Figures>
HeadlinePanel::Tile tileOf(const Gauge<Figures>& gauge, const Figures& figures) {
    return {.label = gauge.label,
            .value = gauge.read(figures).text,
            .note = gauge.detail(figures),
            .explanation = gauge.explanation};
}

/// Blanks a figure that the run's log cannot give, and returns whether it did.
bool blankIfLacking(HeadlinePanel::Tile& tile, const std::vector<LogData>& needs, const RunDescription& run) {
    const auto lacking = std::ranges::find_if(needs, [&run](LogData data) { return run.lacks(data); });
    if (lacking == needs.end())
        return false;
    tile = {.label = tile.label,
            .value = Reading{}.text,
            .note = *lacking == LogData::Clock ? "the log has no clock" : "not in the log",
            .explanation = tile.explanation + '\n' + howToLog(*lacking, run)};
    return true;
}

/// If it is `partial`, the readings are of an earlier point than the tile's value.
void addComparison(HeadlinePanel::Tile& tile, Aim aim, const Reading& now, const Reading& before,
                   bool partial) {
    if (!now.amount || !before.amount)
        return;
    tile.change = (aim == Aim::GreaterShare ? changeInPoints : relativeChange)(*now.amount, *before.amount);
    tile.worse = (*now.amount > *before.amount) == (aim == Aim::Less);
    tile.explanation = QStringList{tile.explanation, capitalised(tile.note), "Was " + before.text}.join('\n');
    if (partial)
        tile.note = tile.change.isEmpty() ? "the same early on" : "early on";
    else
        tile.note = now.text == before.text ? "as before" : "was " + before.text;
}

std::vector<HeadlinePanel::Tile> tilesOfRun(const Timeline& timeline, const Timeline* previous) {
    const Headline headline = headlineOf(timeline);
    const auto both = previous ? std::optional{compare(timeline, *previous)} : std::nullopt;
    std::vector<HeadlinePanel::Tile> tiles;
    for (const Gauge<Headline>& gauge : gauges) {
        tiles.push_back(tileOf(gauge, headline));
        if (!blankIfLacking(tiles.back(), gauge.needs, timeline.description()) && both)
            addComparison(tiles.back(), gauge.aim, gauge.read(both->current), gauge.read(both->previous),
                          both->partial);
    }
    return tiles;
}

/// Against the same stretch of time, which is what the charts show of the previous run.
std::vector<HeadlinePanel::Tile> tilesOfRange(const Timeline& timeline, const Timeline* previous,
                                              TimeRange range) {
    const RangeFigures now = figuresOf(timeline, range);
    const RangeFigures before = previous ? figuresOf(*previous, range) : RangeFigures{};
    std::vector<HeadlinePanel::Tile> tiles;
    for (const Gauge<RangeFigures>& gauge : rangeGauges) {
        HeadlinePanel::Tile& tile = tiles.emplace_back(tileOf(gauge, now));
        if (blankIfLacking(tile, gauge.needs, timeline.description()))
            continue;
        if (originOf(timeline) == Origin::Prediction && tile.value != Reading{}.text)
            tile.value.prepend("≈ ");
        if (now.length == ModelTime{}) {
            tile.value = Reading{}.text;
            tile.note = "not there yet";
        } else if (before.length > ModelTime{}) {
            addComparison(tile, gauge.aim, gauge.read(now), gauge.read(before), false);
        }
    }
    return tiles;
}

}  // namespace

HeadlinePanel::HeadlinePanel(const Playback& playback, const TimeCursor& cursor, const Look& look)
    : PaintedPanel{look}, playback_{playback}, cursor_{cursor} {
    describe(*this, "Headline figures", "The run so far, or the selected range.");
}

void HeadlinePanel::refresh() {
    const std::optional<TimeRange> range = cursor_.selectedRange();
    const Timeline& run = playback_.timeline();
    if (range) {
        tiles_ = tilesOfRange(run, playback_.previous(), *range);
    } else if (isSimulated(run)) {
        tiles_ = tilesOfRun(run, playback_.previous());
    } else {
        tiles_ = tilesOfRun(run, nullptr);
        reviseForLog(tiles_, playback_);
    }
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
        QRect place =
            &tile == &tiles_.back() ? area : takeLeft(area, width).adjusted(0, 0, -canvas.em(0.3), 0);
        canvas.hint(place, [&] { return tile.explanation; });
        canvas.text(takeTop(place, canvas.em(1.2)), tile.label, Face::Small, theme.muted);
        canvas.text(takeTop(place, canvas.em(1.8)), tile.value, Face::Figure, theme.text);
        QRect note = takeTop(place, canvas.em(1.2));
        if (!tile.change.isEmpty())
            canvas.text(takeLeft(note, canvas.widthOf(tile.change, Face::Title) + canvas.em(0.35)),
                        tile.change, Face::Title, tile.worse ? theme.worse : theme.better);
        if (tile.change.isEmpty() || canvas.widthOf(tile.note, Face::Small) + canvas.em(0.3) <= note.width())
            canvas.text(note, tile.note, Face::Small, theme.muted);
    }
}

}  // namespace gclab::ui
