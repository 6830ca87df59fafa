#pragma once

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "ui/parameter_panel.h"

namespace gclab::ui {

/// The parameters of the run. For a log they are those of its model: it says first how far to trust that, and
/// ends in the flags to try.
class WhatIfPanel : public QWidget {
public:
    explicit WhatIfPanel(Playback& playback);

    ParameterPanel& parameters() const { return *parameters_; }
    /// Follows a change of request, model or prediction.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The notes follow straight after the parameters, however tall the window is.
    void fitParameters();
    QScrollArea* notesPart();
    QWidget* flagsPart();
    /// Of the prediction on show.
    QString flags() const;
    void showTrust();
    void showNotes();

    Playback& playback_;
    QLabel* heading_;
    QLabel* trust_;
    QLabel* next_;
    ParameterPanel* parameters_;
    QLabel* notesHeading_;
    QLabel* notes_;
    QLabel* flags_;
    QPushButton* copy_;
    QWidget* headPart_;
    QScrollArea* notesPart_;
    QWidget* flagsPart_;
};

}  // namespace gclab::ui
