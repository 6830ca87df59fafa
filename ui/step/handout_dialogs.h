#pragma once

#include <QString>
#include <QWidget>

#include "ui/step/step_session.h"

namespace gclab::ui {

// Each returns at once, and does nothing if the session has no run. `name` suggests the title and the file's
// name.

/// Of the lesson, or of a range of steps.
void askToExportSlides(QWidget& window, const StepSession& session, const QString& name);
/// Of a collection at the statement on show.
void askToMakeWorksheet(QWidget& window, const StepSession& session, const QString& name);

}  // namespace gclab::ui
