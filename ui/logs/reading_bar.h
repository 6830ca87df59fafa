#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "ui/logs/log_session.h"

namespace gclab::ui {

/// Over the Live page while there is something to say: how far a log has been read, why it was refused, or
/// that its rotated set has more files.
class ReadingBar : public QFrame {
public:
    explicit ReadingBar(LogSession& logs);

    /// Once a frame.
    void refresh();

private:
    const LogSession& logs_;
    QLabel* words_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* add_;
    QPushButton* cancel_;
    QPushButton* dismiss_;
    /// The files that the user does not want to hear of again.
    QStringList declined_;
};

}  // namespace gclab::ui
