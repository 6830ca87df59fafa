#include "ui/pause_inspector.h"

#include <QVBoxLayout>
#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

/// One of the figures under the phases.
struct InspectedFigure {
    QString label;
    QString value;
    QString explanation;
};

using LabelledFigure = std::pair<Figure, const char*>;

void addLoggedFigures(std::vector<InspectedFigure>& figures, const Pause& pause, const RunDescription& run) {
    if (!run.lacks(LogData::Heap) && totalUsed(pause.before) > Bytes{})
        figures.push_back({"In use after", textOf(totalUsed(pause.after)),
                           "What the pause left on the heap, dead or alive."});
    if (run.prediction)
        return;
    const ModelTime processor = pause.logged.user + pause.logged.system;
    if (!run.lacks(LogData::ProcessorTime))
        figures.push_back({"Processor time", processor > ModelTime{} ? textOf(processor) : "under 10 ms",
                           "Of all threads, logged to 10 ms. User " + textOf(pause.logged.user) +
                               ", system " + textOf(pause.logged.system) + '.'});
    if (pause.logged.workers > 0)
        figures.push_back(
            {"Workers", countText(pause.logged.workers), "The threads that shared the pause's work."});
}

/// As many as there is room for, of those that the run has had. Every simulation has the first three.
std::vector<InspectedFigure> inspectedFigures(const Pause& pause, const Timeline& timeline) {
    constexpr std::size_t room = 6;
    constexpr std::size_t always = 3;
    std::vector<InspectedFigure> figures;
    for (const auto& [figure, label] : {LabelledFigure{Figure::PromotedBytes, "Promoted"},
                                        {Figure::FreedBytes, "Freed"},
                                        {Figure::ObjectsTraced, "Objects traced"},
                                        {Figure::Pinned, "Pinned"},
                                        {Figure::Cemented, "Cemented"},
                                        {Figure::PinCostBytes, "Cost of pins"},
                                        {Figure::StrandedBytes, "Stranded"},
                                        {Figure::TenuringThreshold, "Tenuring age"},
                                        {Figure::RememberedSlots, "Remembered"},
                                        {Figure::CardsScanned, "Cards scanned"}}) {
        if ((isSimulated(timeline) && figures.size() < always) ||
            (timeline.pauses().totals().peaks[figure] > 0 && hasSizes(pause, timeline)))
            figures.push_back({label, textOf(figure, pause.figures[figure]),
                               explanationOf(figure, timeline.description().terms)});
    }
    if (!isSimulated(timeline))
        addLoggedFigures(figures, pause, timeline.description());
    figures.resize(std::min(figures.size(), room));
    return figures;
}

/// A log can name more phases than there is room for, though no one pause has them all.
std::size_t phaseRowsFor(const RunDescription& run) {
    constexpr std::size_t mostOfLog = 7;
    return run.log ? std::min(run.terms.phases.size(), mostOfLog) : run.terms.phases.size();
}

/// The longest of them, in their own order.
std::vector<std::size_t> inspectedPhases(const Pause& pause, const RunDescription& run) {
    std::vector<std::size_t> phases(run.terms.phases.size());
    std::iota(phases.begin(), phases.end(), 0);
    std::ranges::stable_sort(phases, std::greater{},
                             [&pause](std::size_t phase) { return pause.phases[phase]; });
    phases.resize(phaseRowsFor(run));
    if (run.log)
        std::erase_if(phases, [&pause](std::size_t phase) { return pause.phases[phase] == ModelTime{}; });
    std::ranges::sort(phases);
    return phases;
}

// Heights, in multiples of the text size.
constexpr double titleHeight = 2.15;
constexpr double causeHeight = 4.0;
constexpr double phaseHeight = 1.25;
constexpr double figureHeight = 2.65;

QString causeOf(const Pause& pause, const Timeline& run) {
    return kindAndMomentOf(pause, run) + ", because " +
           textOf(run.description().terms.causes[pause.cause].explanation) + '.';
}

void drawCause(Canvas& canvas, QRect place, const Pause& pause, const Timeline& run) {
    const CollectorTerms& terms = run.description().terms;
    const QString cause = causeOf(pause, run);
    canvas.hint(place, [&] {
        const QString kind = terms.kinds.empty() ? "" : '\n' + textOf(terms.kinds[pause.kind].explanation);
        const QString logged =
            pause.reach == Reach::Marking ? "" : "\nIn the log: " + textOf(terms.causes[pause.cause].name);
        return cause + kind + logged;
    });
    const bool fits = canvas.heightOf(cause, Face::Body, place.width()) <= place.height();
    canvas.paragraph(place, cause, fits ? Face::Body : Face::Small, canvas.theme().muted);
}

void drawPhaseRows(Canvas& canvas, QRect& area, const Pause& pause, const RunDescription& run) {
    const CollectorTerms& terms = run.terms;
    const Theme& theme = canvas.theme();
    const std::vector<Term>& phases = terms.phases;
    const auto colours = theme.phaseColours(terms);
    int nameWidth = 0;
    for (const Term& phase : phases)
        nameWidth = std::max(nameWidth, canvas.widthOf(textOf(phase.name), Face::Body));
    for (const std::size_t phase : inspectedPhases(pause, run)) {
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
            canvas.bar(row, Seconds{time} / Seconds{pause.duration}, colours[phase]);
    }
}

void drawFigureGrid(Canvas& canvas, const QRect& area, const Pause& pause, const Timeline& timeline) {
    const std::vector<InspectedFigure> figures = inspectedFigures(pause, timeline);
    const QSize cell{area.width() / 3, canvas.em(figureHeight)};
    for (int index = 0; index < static_cast<int>(figures.size()); ++index) {
        const InspectedFigure& figure = figures[index];
        QRect place{area.topLeft() + QPoint{index % 3 * cell.width(), index / 3 * cell.height()}, cell};
        canvas.hint(place, [&] { return figure.explanation; });
        canvas.text(takeTop(place, canvas.em(1.15)), figure.label, Face::Small, canvas.theme().muted);
        canvas.text(takeTop(place, canvas.em(1.25)), figure.value, Face::Title, canvas.theme().text);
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

void PauseInspector::offer(QWidget* link) {
    link_ = link;
    link->setProperty("link", true);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(6, 0, 6, 3);
    layout->addWidget(link, 0, Qt::AlignLeft | Qt::AlignBottom);
    link->hide();
}

void PauseInspector::refresh() {
    const CollectorTerms& terms = playback_.timeline().description().terms;
    const double lines = titleHeight + causeHeight +
                         phaseHeight * static_cast<double>(phaseRowsFor(playback_.timeline().description()));
    const bool offers = link_ != nullptr && cursor_.selectedPause() && !playback_.isLogged();
    if (link_)
        link_->setVisible(offers);
    setFixedHeight(qRound((lines + 2 * figureHeight + (offers ? 2.3 : 0.7)) * look().textSize));

    QStringList spoken;
    if (const auto index = shownPause()) {
        const Pause pause = playback_.timeline().pauses().at(*index);
        spoken << nameOfPause(*index) + ", " + textOf(pause.duration) << causeOf(pause, playback_.timeline());
        for (std::size_t phase = 0; phase < terms.phases.size(); ++phase)
            spoken << textOf(terms.phases[phase].name) + ' ' + textOf(pause.phases[phase]);
        for (const InspectedFigure& figure : inspectedFigures(pause, playback_.timeline()))
            spoken << figure.label + ' ' + figure.value;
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
    const QString name = nameOfPause(*index);
    const bool selected = cursor_.selectedPause().has_value();
    canvas.text(takeRight(title, canvas.em(4.8)), textOf(pause.duration), Face::Title, theme.text,
                Qt::AlignRight);
    canvas.text(takeLeft(title, canvas.widthOf(name, Face::Title) + canvas.em(0.5)), name, Face::Title,
                theme.text);
    QString standing = selected ? "selected" : "latest";
    if (const RunDescription& run = playback_.timeline().description(); run.prediction)
        standing += ", predicted";
    else if (run.log && run.log->runtime == LoggedRuntime::HotSpot)
        standing += QString{", GC(%1)"}.arg(pause.logged.id);
    canvas.text(title, standing, Face::Small, selected ? theme.accent : theme.muted);

    drawCause(canvas, takeTop(area, canvas.em(causeHeight)), pause, playback_.timeline());
    drawPhaseRows(canvas, area, pause, playback_.timeline().description());
    takeTop(area, canvas.em(0.45));
    drawFigureGrid(canvas, area, pause, playback_.timeline());
}

}  // namespace gclab::ui
