#include "ui/caption_bar.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <algorithm>

#include "core/analysis/headline.h"
#include "core/collectors/catalogue.h"
#include "core/simulation/runtimes.h"
#include "core/tuning/point.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/help/manual_window.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {
namespace {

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
    if (modelsMono(playback.request()) != modelsMono(playback.previousRun()->request))
        return "The figures below are against " + run + ", which models another runtime: its " +
               (playback.canShareCosts() ? "costs and " : "") + "object sizes differ too.";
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

/// Those that the user changed, written as the run gives them and not as they were typed.
QString predictedSettingsOf(const SavedRun& prediction) {
    const std::vector<Assignment>& inForce = prediction.timeline->description().settings;
    std::vector<Assignment> changed = prediction.request.settings;
    for (Assignment& setting : changed) {
        if (const auto same = std::ranges::find(inForce, setting.key, &Assignment::key);
            same != inForce.end())
            setting = *same;
    }
    return textOf(gclab::describe(changed));
}

QString captionOfLog(const Playback& playback) {
    const Timeline& run = playback.timeline();
    if (originOf(run) == Origin::Prediction)
        return QStringList{
            "A prediction for " + predictedSettingsOf(playback.stillRun()) + ", not a measurement.",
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
      costFile_{manualLink([] { return "model-time.md#choosing-the-costs"; })},
      shareCosts_{buttonFor("Use one table",
                            "Run again with the previous run's table of costs, and compare with it (U).",
                            [&playback] { playback.shareCosts(); })},
      dismiss_{buttonFor("Dismiss", "Forget the previous run, and show this one alone (D).",
                         [&playback] { playback.dismissPrevious(); })},
      unselect_{buttonFor("Clear the range", "Show the figures of the whole run again (Esc).",
                          [&cursor] { cursor.clearRange(); })},
      unzoom_{buttonFor("Zoomed in: show the whole run", "Zoom all the way out (Ctrl+0).",
                        [&cursor] { cursor.showWholeRun(); })},
      toLog_{buttonFor("Back to the log", "Go back to the logged settings, and the real run (Ctrl+Shift+R).",
                       [&playback] { playback.resetSettings(); })},
      restart_{buttonFor("Restart", "Play the run again from its start (Ctrl+R).",
                         [&playback] { playback.restart(); })} {
    describe(*this, "Caption", "What to watch in this run.");
    unzoom_->setAccessibleName("Show the whole run");
    restart_->setAccessibleName("Restart the run");
    restart_->setProperty("primary", true);
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(0, 0, 10, 1);
    layout->addStretch();
    for (QPushButton* link : {costFile_, shareCosts_, dismiss_, unselect_, unzoom_, toLog_}) {
        link->setProperty("link", true);
        layout->addWidget(link);
    }
    layout->addWidget(restart_);
}

void CaptionBar::showCostFile() {
    const QString path = printable(textOf(playback_.request().calibration.name));
    costFile_->setVisible(!path.isEmpty() && !playback_.isLogged());
    const QString name =
        fontMetrics().elidedText(QFileInfo{path}.fileName(), Qt::ElideMiddle, 12 * look().textSize);
    costFile_->setText("Costs from " + plainMenuText(name));
    describe(*costFile_, "Cost file",
             "Model time takes its costs from " + path + ", and not gclab's own. Click for more.");
}

void CaptionBar::refresh() {
    showCostFile();
    restart_->setVisible(playback_.over() && !playback_.isLogged());
    const bool predicted = originOf(playback_.timeline()) == Origin::Prediction;
    toLog_->setVisible(predicted && playback_.whatIf().model());
    dismiss_->setVisible(playback_.previous() != nullptr && playback_.problem().empty() && !predicted &&
                         !cursor_.selectedRange());
    unselect_->setVisible(cursor_.selectedRange().has_value());
    unzoom_->setVisible(cursor_.isZoomed());
    shareCosts_->setVisible(!dismiss_->isHidden() && playback_.canShareCosts());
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
    for (const QPushButton* button :
         {restart_, toLog_, unzoom_, unselect_, dismiss_, shareCosts_, costFile_}) {
        if (button->isVisible())
            area.setRight(button->x() - canvas.em(1));
    }
    canvas.hint(area, [this] { return accessibleDescription(); });
    canvas.text(area, accessibleDescription(), Face::Body, theme.text);
}

}  // namespace gclab::ui
