#pragma once

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <cstdint>

#include "ui/logs/log_session.h"

namespace gclab::ui {

/// What can be done with the log on show: in a menu, and as a part of the tool bar.
class LogCommands : public QWidget {
public:
    LogCommands(const Playback& playback, LogSession& logs, QMenu& runMenu);

    /// Once a frame.
    void refresh();

private:
    void listRuns(const OpenedLog& log);

    const Playback& playback_;
    LogSession& logs_;
    QAction* follow_;
    QComboBox* runs_;
    QLabel* machine_;
    QPushButton* followButton_;
    std::uint64_t listed_ = 0;
};

}  // namespace gclab::ui
