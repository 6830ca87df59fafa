#pragma once

#include <QLabel>

#include "ui/step/step_commands.h"

namespace gclab::ui {

/// The Step page's part of the tool bar.
class StepBar : public QWidget {
public:
    explicit StepBar(const StepCommands& commands);

    void restyle(const Look& look);
};

/// The Lessons button, for the corner of the menu bar, where it is in sight on every page.
class LessonsCorner : public QWidget {
public:
    explicit LessonsCorner(const StepCommands& commands);

    /// Invites a newcomer on the Live page, and names any lesson on the Step page.
    void follow(WindowPage page, const Lesson* lesson);

private:
    QLabel* caption_;
};

}  // namespace gclab::ui
