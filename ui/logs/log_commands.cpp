#include "ui/logs/log_commands.h"

#include <QAbstractItemView>
#include <QHBoxLayout>
#include <utility>

#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/commands.h"
#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {

LogCommands::LogCommands(const Playback& playback, LogSession& logs, QMenu& runMenu)
    : playback_{playback},
      logs_{logs},
      runs_{comboBoxFor("Logged run",
                        "The log holds several starts of the runtime. Choose one (Alt+PgUp, Alt+PgDown).")},
      machine_{plainLabel({}, "heading")},
      followButton_{buttonFor("Follow", "Go on reading as the file grows and is rotated (Shift+F).",
                              [this] { follow_->trigger(); })} {
    runMenu.addSeparator();
    QMenu& menu = *runMenu.addMenu("Real GC &Log");
    follow_ = addCommand(
        menu, "&Follow the File", {"Shift+F"}, [&logs] { logs.setFollowing(!logs.isFollowing()); },
        [&logs] { return logs.log() != nullptr; });
    follow_->setCheckable(true);
    addCommand(
        menu, "&Earlier Run in the Log", {"Alt+PgUp"}, [&logs] { logs.chooseRun(logs.currentRun() - 1); },
        [&logs] { return logs.log() != nullptr && logs.currentRun() > 0; });
    addCommand(
        menu, "&Later Run in the Log", {"Alt+PgDown"}, [&logs] { logs.chooseRun(logs.currentRun() + 1); },
        [&logs] { return logs.log() != nullptr && logs.currentRun() + 1 < logs.log()->runs.size(); });
    addCommand(
        menu, "&Add the Other Rotated Files", {"Ctrl+Shift+I"}, [&logs] { logs.addFilesLeftOut(); },
        [&logs] { return !logs.filesLeftOut().isEmpty(); });
    addCommand(
        menu, "&Cancel Reading", {"Shift+Esc"}, [&logs] { logs.cancel(); },
        [&logs] { return !logs.reading().isEmpty(); });

    describe(*machine_, "Logged runtime", "The collector and the runtime that wrote the log.");
    followButton_->setCheckable(true);
    runs_->setFocusPolicy(Qt::TabFocus);
    runs_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(runs_, &QComboBox::activated, this, [&logs](std::size_t index) { logs.chooseRun(index); });
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins({});
    row->setSpacing(10);
    for (QWidget* control : std::initializer_list<QWidget*>{runs_, followButton_, machine_})
        row->addWidget(control);
}

void LogCommands::listRuns(const OpenedLog& log) {
    while (std::cmp_greater(runs_->count(), log.runs.size()))
        runs_->removeItem(runs_->count() - 1);
    for (int index = 0; std::cmp_less(index, log.runs.size()); ++index) {
        const LoggedRun& run = log.runs[index];
        if (index == runs_->count())
            runs_->addItem({});
        runs_->setItemText(index,
                           QString{"Run %1 of %2: %3"}.arg(countText(index + 1), countText(log.runs.size()),
                                                           countOf(run.timeline->pauses().count(), "pause")));
        runs_->setItemData(index,
                           plainTooltip(textOf(run.name + '\n' + workloadBehind(*run.timeline).caption)),
                           Qt::ToolTipRole);
    }
}

void LogCommands::refresh() {
    const OpenedLog* log = logs_.log();
    if (log != nullptr && std::exchange(listed_, logs_.revision()) != logs_.revision())
        listRuns(*log);
    runs_->setVisible(log != nullptr && log->runs.size() > 1);
    if (!runs_->view()->isVisible())
        runs_->setCurrentIndex(static_cast<int>(logs_.currentRun()));
    follow_->setChecked(logs_.isFollowing());
    followButton_->setVisible(log != nullptr);
    followButton_->setChecked(logs_.isFollowing());
    const RunDescription& run = playback_.timeline().description();
    machine_->setText(run.log ? machineOf(run) : "");
}

}  // namespace gclab::ui
