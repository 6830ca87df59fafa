#include "ui/caption_bar.h"

#include <QHBoxLayout>
#include <algorithm>

#include "core/analysis/headline.h"
#include "core/collectors/catalogue.h"
#include "core/tuning/point.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

/// Of the tables, only Mono's is not HotSpot's.
bool modelOneRuntime(const RunDescription& a, const RunDescription& b) {
    const auto isMono = [](const RunDescription& run) {
        return std::ranges::find(collectors(), run.collector, &CollectorInfo::name)->prices ==
               PriceList::Mono;
    };
    return isMono(a) == isMono(b);
}

/// Whether the run on show and the previous one are priced by the tables of two runtimes.
bool costsDiffer(const Playback& playback) {
    const SavedRun* const previous = playback.previousRun();
    if (!previous || !playback.problem().empty() || previous->timeline->description().log ||
        playback.timeline().description().log)
        return false;
    return (priceListFor(previous->request) == PriceList::Mono) !=
           (priceListFor(playback.request()) == PriceList::Mono);
}

QString differencesOf(const RunDescription& current, const RunDescription& previous) {
    if (current.collector != previous.collector)
        return "collector = " + textOf(previous.collector);
    QStringList settings;
    for (const Assignment& setting : differingSettings(current, previous))
        settings << textOf(setting.key + " = " + setting.value);
    return settings.join(", ");
}

QString comparisonCaption(const Playback& playback) {
    const Timeline& current = playback.timeline();
    const Timeline& previous = *playback.previous();
    const QString differences = differencesOf(current.description(), previous.description());
    const QString run = differences.isEmpty() ? "the previous run" : "the previous run (" + differences + ')';
    // Another runtime takes another time over the same program, so program times match only roughly.
    if (!modelOneRuntime(current.description(), previous.description()))
        return "The figures below are against " + run + ", which models another runtime: its " +
               (costsDiffer(playback) ? "costs and " : "") + "object sizes differ too.";
    if (outruns(current, previous))
        return "Changes are against " + run + ", over the first " + textOf(programTimeOf(previous)) +
               " of the program, where that run stopped.";
    return "The figures below are against " + run + ", at the same point of the program.";
}

/// What matters more than anything else that could be said of a log or a prediction, or an empty string.
QString doubtOf(const Timeline& run) {
    if (const std::optional<PredictedRange>& range = run.description().prediction)
        return mayRunOutOfMemory(*range) ? "The program may run out of memory." : "";
    return cautionsOf(run).value(0);
}

QString captionOfLog(const Playback& playback) {
    const Timeline& run = playback.timeline();
    if (originOf(run) == Origin::Prediction)
        return QStringList{"A prediction for " +
                               textOf(gclab::describe(playback.stillRun().request.settings)) +
                               ", not a measurement.",
                           doubtOf(run), playback.ghost() ? "The real run is in grey." : ""}
            .join(' ')
            .simplified();
    if (const QString doubt = doubtOf(run); !doubt.isEmpty())
        return doubt + " See the Lines tab.";
    if (const Timeline* predicted = playback.previous())
        return "The real run, against what was predicted for its settings from " +
               textOf(predicted->description().title) + ", in grey.";
    return textOf(workloadBehind(run).caption);
}

QString captionOf(const Playback& playback, const TimeCursor& cursor) {
    if (const std::string_view problem = playback.problem(); !problem.empty())
        return textOf(problem.substr(0, problem.find('\n')));
    if (const std::optional<TimeRange> range = cursor.selectedRange())
        return "The figures and the charts that sum up are for the range from " + momentText(range->from) +
               " to " + momentText(range->to) +
               (playback.previous() ? ", against the same range of " + nameOfGhost(*playback.previous()) + '.'
                                    : ".");
    if (!isSimulated(playback.timeline()))
        return captionOfLog(playback);
    if (playback.previous())
        return comparisonCaption(playback);
    const Workload& workload = playback.request().workload;
    if (!workload.caption.empty())
        return textOf(workload.caption);
    if (!playback.readsFiles())
        return "A run of " + textOf(workload.name) + ". Restart plays the same source again.";
    return "Edit " + textOf(workload.name) + " in any editor. Restart reads it again.";
}

}  // namespace

CaptionBar::CaptionBar(Playback& playback, TimeCursor& cursor, const Look& look)
    : PaintedPanel{look},
      playback_{playback},
      cursor_{cursor},
      shareCosts_{buttonFor("Use one table",
                            "Run again with the previous run's table of costs, and compare with it.",
                            [&playback] { playback.shareCosts(); })},
      dismiss_{buttonFor("Dismiss", "Forget the previous run, and show this one alone (D).",
                         [&playback] { playback.dismissPrevious(); })},
      unselect_{buttonFor("Clear the range", "Show the figures of the whole run again (Esc).",
                          [&cursor] { cursor.clearRange(); })},
      unzoom_{new QPushButton{"Zoomed in: show the whole run"}},
      toLog_{buttonFor("Back to the log", "Go back to the logged settings, and the real run (Ctrl+Shift+R).",
                       [&playback] { playback.resetSettings(); })},
      replay_{new QPushButton} {
    describe(*this, "Caption", "What to watch in this run.");
    describe(*replay_, "Replay", "Play the run again from its start.");
    replay_->setProperty("primary", true);
    replay_->setFocusPolicy(Qt::TabFocus);
    connect(replay_, &QPushButton::clicked, this, [&playback] { playback.restart(); });
    describe(*unzoom_, "Show the whole run", "Zoom all the way out (Ctrl+0).");
    unzoom_->setProperty("link", true);
    unzoom_->setFocusPolicy(Qt::TabFocus);
    connect(unzoom_, &QPushButton::clicked, this, [&cursor] { cursor.showWholeRun(); });
    toLog_->setProperty("link", true);
    dismiss_->setProperty("link", true);
    unselect_->setProperty("link", true);
    shareCosts_->setProperty("link", true);
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(0, 0, 10, 1);
    layout->addStretch();
    layout->addWidget(shareCosts_);
    layout->addWidget(dismiss_);
    layout->addWidget(unselect_);
    layout->addWidget(unzoom_);
    layout->addWidget(toLog_);
    layout->addWidget(replay_);
}

void CaptionBar::refresh() {
    replay_->setText(playback_.problem().empty() ? "Replay" : "Run again");
    replay_->setVisible(playback_.over() && !playback_.isLogged());
    const bool predicted = originOf(playback_.timeline()) == Origin::Prediction;
    toLog_->setVisible(predicted && playback_.whatIf().model());
    dismiss_->setVisible(playback_.previous() != nullptr && playback_.problem().empty() && !predicted &&
                         !cursor_.selectedRange());
    unselect_->setVisible(cursor_.selectedRange().has_value());
    unzoom_->setVisible(cursor_.isZoomed());
    shareCosts_->setVisible(!dismiss_->isHidden() && costsDiffer(playback_));
    setAccessibleDescription(captionOf(playback_, cursor_));
    update();
}

void CaptionBar::paint(Canvas& canvas, QRect area) {
    const Theme& theme = canvas.theme();
    const QColor& tone =
        playback_.problem().empty() && doubtOf(playback_.timeline()).isEmpty() ? theme.accent : theme.worse;
    QRect whole = rect();
    canvas.fill(takeBottom(whole, 1), theme.border);
    canvas.fill(takeLeft(whole, 3), tone);
    canvas.fill(whole, theme.tint(tone, 0.1));
    for (const QPushButton* button : {replay_, toLog_, unzoom_, unselect_, dismiss_, shareCosts_}) {
        if (button->isVisible())
            area.setRight(button->x() - canvas.em(1));
    }
    canvas.hint(area, [this] { return accessibleDescription(); });
    canvas.text(area, accessibleDescription(), Face::Body, theme.text);
}

}  // namespace gclab::ui
