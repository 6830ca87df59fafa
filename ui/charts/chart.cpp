#include "ui/charts/chart.h"

#include <algorithm>
#include <array>

#include "core/analysis/allocation_clock.h"
#include "ui/charts/origin.h"
#include "ui/charts/run_names.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QString withDetail(const QString& label, const QString& detail) {
    return detail.isEmpty() ? label : label + " (" + detail + ')';
}

/// In the window, the caption gives the ghost's settings.
bool hasDetail(const Overlay& run, const Canvas& canvas) {
    return !run.isGhost || !canvas.isOnScreen();
}

/// The settings that tell `run` from the scene's other runs, less any that its name gives.
QString detailOf(const Timeline& run, const QString& name, const Scene& scene) {
    std::vector<const RunDescription*> all{&scene.timeline.description()};
    for (const Overlay& other : overlaysOf(scene, {}))
        all.push_back(&other.timeline->description());
    QStringList parts = distinctionsOf(run.description(), all);
    if (originOf(run) == Origin::Prediction && !name.contains("predict"))
        parts.prepend("predicted");
    const QString words = ' ' + name + ' ';
    parts.removeIf([&](const QString& part) {
        return words.contains(' ' + part + ' ') || words.contains(' ' + part + ", ");
    });
    return parts.join(", ");
}

/// Beside the title, and then on lines of its own: never over the data.
void drawLegend(Canvas& canvas, QRect line, QRect& below, const std::vector<LegendEntry>& entries) {
    const int top = below.top();
    const int markerWidth = canvas.em(1.1);
    const int gap = canvas.em(0.9);
    const int indent = below.width() > canvas.em(40) ? gutterWidth(canvas) : 0;
    const auto widthOf = [&](const LegendEntry& entry) {
        return std::min(markerWidth + canvas.widthOf(withDetail(entry.label, entry.detail), Face::Small),
                        below.width() - indent);
    };
    int total = -gap;
    for (const LegendEntry& entry : entries)
        total += widthOf(entry) + gap;
    if (total <= line.width())
        line = takeRight(line, total);
    else if (total <= below.width() - indent)
        line = {};  // It takes a line of its own anyway, and reads better unbroken.

    for (const LegendEntry& entry : entries) {
        const int width = widthOf(entry);
        if (width > line.width())
            line = takeTop(below, canvas.em(1.2)).adjusted(indent, 0, 0, 0);
        QRect place = takeLeft(line, width);
        takeLeft(line, gap);
        canvas.hint(place, [&] { return entry.explanation; });
        const QRectF marker = takeLeft(place, markerWidth);
        const QPointF centre{marker.left() + canvas.em(0.4), marker.center().y()};
        const double size = canvas.em(entry.hatch == Hatch::None ? 0.7 : 0.85);
        canvas.marker(centre, size, entry.shape, entry.colour);
        canvas.hatch({centre - QPointF{size, size} / 2, QSizeF{size, size}}, entry.hatch, entry.colour);
        canvas.text(place, withDetail(entry.label, entry.detail), Face::Small, canvas.theme().muted);
    }
    if (below.top() > top)
        takeTop(below, canvas.em(0.4));
}

/// Returns what is left of its line.
QRect drawTitle(Canvas& canvas, QRect& area, const QString& title) {
    QRect line = takeTop(area, canvas.lineHeight());
    canvas.text(takeLeft(line, std::min(canvas.widthOf(title, Face::Title) + canvas.em(1), line.width())),
                title, Face::Title, canvas.theme().text);
    return line;
}

LegendEntry lookOfGhost(const Timeline& ghost, const Theme& theme) {
    if (originOf(ghost) == Origin::Log)
        return {nameOfGhost(ghost), theme.ghost(), "The real run, as it was logged."};
    if (originOf(ghost) == Origin::Prediction)
        return {nameOfGhost(ghost), theme.ghost(), "What was predicted for this run."};
    return {"previous run", theme.ghost(), "The run before the last change."};
}

/// Of the run that has got furthest by then, if this one goes no further.
Bytes allocatedBy(const Scene& scene, ModelTime time) {
    Bytes bytes = allocatedAt(scene.timeline, time);
    if (time >= scene.timeline.elapsed()) {
        for (const Overlay& other : overlaysOf(scene, {}))
            bytes = std::max(bytes, allocatedAt(*other.timeline, time));
    }
    return bytes;
}

}  // namespace

Scale Scene::scaleIn(const QRectF& area) const {
    Scale scale{area, range};
    if (against == Against::Allocation) {
        scale.allocator = &timeline;
        scale.firstByte = allocatedBy(*this, range.from);
        scale.lastByte = std::max(allocatedBy(*this, range.to), scale.firstByte + 1_B);
    }
    return scale;
}

TimeRange Scene::summedRangeOf(const Timeline& run) const {
    return {range.from, isWholeRun() ? std::max(range.to, run.elapsed()) : range.to};
}

LegendEntry lookOfSeries(std::size_t index, const QString& label, const Theme& theme) {
    constexpr std::array shapes{Shape::Dot, Shape::Square, Shape::Peak, Shape::Diamond, Shape::Ring};
    return {label, theme.series[index % theme.series.size()], {}, shapes[index % shapes.size()]};
}

std::vector<Overlay> overlaysOf(const Scene& scene, const Theme& theme) {
    std::vector<Overlay> overlays;
    if (scene.previous)
        overlays.push_back({scene.previous, lookOfGhost(*scene.previous, theme), true});
    for (std::size_t run = 0; run < scene.others.size(); ++run) {
        const NamedRun& other = scene.others[run];
        overlays.push_back({other.timeline, lookOfSeries(other.look.value_or(run), other.name, theme)});
    }
    std::erase_if(overlays, [&](const Overlay& overlay) { return !scene.shows(overlay.look.label); });
    return overlays;
}

void drawHeader(Canvas& canvas, QRect& area, const QString& title, const std::vector<LegendEntry>& legend,
                const QString& subtitle) {
    QRect line = drawTitle(canvas, area, title);
    if (!subtitle.isEmpty())
        canvas.text(
            takeLeft(line, std::min(canvas.widthOf(subtitle, Face::Small) + canvas.em(1), line.width())),
            subtitle, Face::Small, canvas.theme().accent);
    drawLegend(canvas, line, area, legend);
    takeTop(area, canvas.em(canvas.isOnScreen() ? 0.25 : 0.6));
}

QString Chart::whyEmpty(const Timeline& timeline) const {
    const RunDescription& run = timeline.description();
    QString reason = whyNoData(timeline);
    if (originOf(timeline) == Origin::Prediction && !reason.isEmpty())
        return "The prediction has none of this.";
    if (originOf(timeline) != Origin::Log)
        return reason;
    const std::vector<LogData> needs = needsOfLog();
    const auto lacking = std::ranges::find_if(needs, [&run](LogData data) { return run.lacks(data); });
    if (lacking != needs.end())
        return howToLog(*lacking, run);
    return needs.empty() && !reason.isEmpty() ? "No GC log holds this. It takes a simulation." : reason;
}

bool Chart::couldBeLogged(const RunDescription& run) const {
    const std::vector<LogData> needs = needsOfLog();
    return !needs.empty() && std::ranges::none_of(needs, [&run](LogData data) {
        return optionThatLogs(data, run.log->runtime, run.collector).empty();
    });
}

Scene Chart::withoutSilentRuns(Scene scene) const {
    for (const Overlay& other : overlaysOf(scene, {})) {
        if (!isSimulated(*other.timeline) && !whyEmpty(*other.timeline).isEmpty())
            scene.hidden << other.look.label;
    }
    return scene;
}

Placement Chart::draw(Canvas& canvas, QRect area, const QString& title, const Scene& whole) {
    const Scene scene = withoutSilentRuns(whole);
    if (const QString reason = whyEmpty(scene.timeline); !reason.isEmpty() && !isFilledByOthers(scene)) {
        const QRect header = drawTitle(canvas, area, title);
        if (area.height() < canvas.em(1))
            canvas.text(header, reason, Face::Body, canvas.theme().muted);
        else if (area.height() < canvas.em(2.6))
            canvas.text(area, reason, Face::Small, canvas.theme().muted);
        else
            canvas.notice(area, reason);
        return {};
    }
    drawHeader(canvas, area, title, legendFor(scene, canvas), subtitleFor(scene, canvas));
    const bool hasRoom = area.width() > 2 * gutterWidth(canvas) && area.height() > canvas.em(2);
    return hasRoom ? drawData(canvas, area, scene) : Placement{};
}

std::vector<LegendEntry> Chart::legendFor(const Scene& scene, const Canvas& canvas) const {
    std::vector<LegendEntry> entries = legend(scene.timeline, canvas.theme());
    std::erase_if(entries,
                  [&](const LegendEntry& entry) { return entry.unused || !scene.shows(entry.label); });
    if (!comparesRuns())
        return entries;
    for (const Overlay& other : overlaysOf(scene, canvas.theme())) {
        entries.push_back(other.look);
        if (hasDetail(other, canvas))
            entries.back().detail = detailOf(*other.timeline, other.look.label, scene);
    }
    return entries;
}

QString Chart::subtitleFor(const Scene& scene, const Canvas& canvas) const {
    QStringList parts{subtitle(scene)};
    const auto isDetailed = [&](const Overlay& other) { return hasDetail(other, canvas); };
    if (comparesRuns() && std::ranges::any_of(overlaysOf(scene, {}), isDetailed))
        parts << withDetail(scene.name, detailOf(scene.timeline, scene.name, scene));
    if (originOf(scene.timeline) == Origin::Prediction && !parts.last().contains("predict"))
        parts.prepend("predicted");
    parts.removeAll(QString{});
    return parts.join("; ");
}

bool Chart::isFilledByOthers(const Scene& scene) const {
    return comparesRuns() && isSimulated(scene.timeline) &&
           std::ranges::any_of(overlaysOf(scene, {}),
                               [this](const Overlay& other) { return whyEmpty(*other.timeline).isEmpty(); });
}

int gutterWidth(const Canvas& canvas) {
    return canvas.em(6);
}

std::vector<LegendEntry> legendOf(const std::vector<Term>& terms, std::span<const QColor> colours) {
    std::vector<LegendEntry> entries;
    for (std::size_t index = 0; index < terms.size(); ++index)
        entries.push_back({textOf(terms[index].name), colours[index], textOf(terms[index].explanation)});
    return entries;
}

}  // namespace gclab::ui
