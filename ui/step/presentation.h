#pragma once

#include <QMainWindow>
#include <functional>

#include "ui/step/step_page.h"

namespace gclab::ui {

/// Gives the whole screen to the Step page, and the keys of a presenter's remote to the talk.
class Presentation : public QObject {
public:
    /// `fitText` restyles the window, unless its text already has the right size.
    Presentation(QMainWindow& window, StepPage& page, std::function<void()> fitText);

    bool isOn() const { return on_; }
    void setOn(bool on);
    /// A black screen, until the next key or click.
    void blank();

    /// By a screen of the lesson, or else by one action.
    static void turn(StepPage& page, Direction direction);
    /// In pixels, for a screen of this size.
    static int textSizeFor(QSize screen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Empty if the key is not the remote's.
    std::function<void()> meaningOf(const QKeyEvent& key);

    QMainWindow& window_;
    StepPage& page_;
    std::function<void()> fitText_;
    QWidget* curtain_;
    bool on_ = false;
    Qt::WindowStates stateBefore_;
};

}  // namespace gclab::ui
