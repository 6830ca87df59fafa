#pragma once

#include <QWidget>

#include "ui/step/step_commands.h"

namespace gclab::ui {

/// The Step page's part of the tool bar.
class StepBar : public QWidget {
public:
    explicit StepBar(const StepCommands& commands);

    void restyle(const Look& look);
};

/// For the corner of the menu bar, where it is in sight on every page.
QWidget* lessonsInvitation(const StepCommands& commands);

}  // namespace gclab::ui
