#include "ui/pause_inspector.h"

#include <algorithm>
#include <array>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

constexpr std::array<std::pair<Figure, const char*>, 6> inspectedFigures{{
    {Figure::PromotedBytes, "Promoted"},
    {Figure::FreedBytes, "Freed"},
    {Figure::ObjectsTraced, "Objects traced"},
    {Figure::Pinned, "Pinned"},
    {Figure::Cemented, "Cemented"},
    {Figure::RememberedSlots, "Remembered"},
}};

// Heights, in multiples of the text size.
constexpr double titleHeight = 2.15;
constexpr double causeHeight = 4.0;
constexpr double phaseHeight = 1.35;
constexpr double figureHeight = 2.65;

QString valueOf(const Pause& pause, Figure figure) {
    const bool isSize = figure == Figure::PromotedBytes || figure == Figure::FreedBytes;
    return isSize ? textOf(Bytes{pause.figures[figure]}) : countText(pause.figures[figure]);
}

QString causeOf(const Pause& pause, const CollectorTerms& terms) {
    return QString{"A %1 collection at %2, because %3."}.arg(textOf(pause.reach), textOf(pause.start),
                                                             textOf(terms.causes[pause.cause].explanation));
}

void drawPhaseRows(Canvas& canvas, QRect& area, const Pause& pause, const std::vector<Term>& phases) {
    const Theme& theme = canvas.theme();
    int nameWidth = 0;
    for (const Term& phase : phases)
        nameWidth = std::max(nameWidth, canvas.widthOf(textOf(phase.name), Face::Body));
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        const ModelTime time = pause.phases[phase];
        const bool ran = time > ModelTime{};
        const QColor& ink = ran ? theme.text : theme.muted;
        QRect row = takeTop(area, canvas.em(phaseHeight));
        canvas.hint(row, [&] { return textOf(phases[phase].explanation); });
        canvas.text(takeLeft(row, nameWidth + canvas.em(0.8)), textOf(phases[phase].name), Face::Body, ink);
        canvas.text(takeRight(row, canvas.em(4.8)), ran ? textOf(time) : "–", Face::Body, ink,
                    Qt::AlignRight);
        row.adjust(0, canvas.em(0.35), 0, -canvas.em(0.35));
        canvas.fill(row, theme.grid);
        if (ran)
            canvas.bar(row, Seconds{time} / Seconds{pause.duration}, theme.phases[phase]);
    }
}

void drawFigureGrid(Canvas& canvas, const QRect& area, const Pause& pause) {
    const QSize cell{area.width() / 3, canvas.em(figureHeight)};
    for (int index = 0; index < static_cast<int>(inspectedFigures.size()); ++index) {
        const Figure figure = inspectedFigures[index].first;
        QRect place{area.topLeft() + QPoint{index % 3 * cell.width(), index / 3 * cell.height()}, cell};
        canvas.hint(place, [figure] { return explanationOf(figure); });
        canvas.text(takeTop(place, canvas.em(1.15)), inspectedFigures[index].second, Face::Small,
                    canvas.theme().muted);
        canvas.text(takeTop(place, canvas.em(1.25)), valueOf(pause, figure), Face::Title,
                    canvas.theme().text);
    }
}

}  // namespace

PauseInspector::PauseInspector(const Playback& playback, const TimeCursor& cursor, const Look& look)
    : PaintedPanel{look}, playback_{playback}, cursor_{cursor} {
    describe(*this, "Pause inspector",
             "Click a pause in a chart to hold it here. Escape follows the latest again.");
}

std::optional<std::uint64_t> PauseInspector::shownPause() const {
    const std::uint64_t count = playback_.timeline().pauses().count();
    return count > 0 ? std::optional{cursor_.selectedPause().value_or(count - 1)} : std::nullopt;
}

void PauseInspector::refresh() {
    const CollectorTerms& terms = playback_.timeline().description().terms;
    const double lines = titleHeight + causeHeight + phaseHeight * static_cast<double>(terms.phases.size());
    setFixedHeight(qRound((lines + 2 * figureHeight + 0.7) * look().textSize));

    QStringList spoken;
    if (const auto index = shownPause()) {
        const Pause pause = playback_.timeline().pauses().at(*index);
        spoken << "Collection " + countText(*index + 1) + ", " + textOf(pause.duration)
               << causeOf(pause, terms);
        for (std::size_t phase = 0; phase < terms.phases.size(); ++phase)
            spoken << textOf(terms.phases[phase].name) + ' ' + textOf(pause.phases[phase]);
        for (const auto& [figure, label] : inspectedFigures)
            spoken << label + (' ' + valueOf(pause, figure));
    }
    setAccessibleDescription(spoken.join('\n'));
    update();
}

void PauseInspector::paint(Canvas& canvas, QRect area) {
    const Theme& theme = canvas.theme();
    QRect title = takeTop(area, canvas.em(titleHeight));
    const auto index = shownPause();
    if (!index) {
        canvas.text(title, "Collection", Face::Title, theme.text);
        canvas.notice(
            area, "Each collection is explained here: its cause, its phases, and what it moved and freed.");
        return;
    }
    const Pause pause = playback_.timeline().pauses().at(*index);
    const CollectorTerms& terms = playback_.timeline().description().terms;
    const QString name = "Collection " + countText(*index + 1);
    const bool selected = cursor_.selectedPause().has_value();
    canvas.text(takeRight(title, canvas.em(4.8)), textOf(pause.duration), Face::Title, theme.text,
                Qt::AlignRight);
    canvas.text(takeLeft(title, canvas.widthOf(name, Face::Title) + canvas.em(0.5)), name, Face::Title,
                theme.text);
    canvas.text(title, selected ? "selected" : "latest", Face::Small, selected ? theme.accent : theme.muted);

    QRect cause = takeTop(area, canvas.em(causeHeight));
    canvas.hint(cause, [&] {
        return causeOf(pause, terms) + "\nIn the log: " + textOf(terms.causes[pause.cause].name);
    });
    canvas.paragraph(cause, causeOf(pause, terms), Face::Body, theme.muted);
    drawPhaseRows(canvas, area, pause, terms.phases);
    takeTop(area, canvas.em(0.45));
    drawFigureGrid(canvas, area, pause);
}

}  // namespace gclab::ui
