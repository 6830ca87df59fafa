#pragma once

#include "ui/chart_view.h"
#include "ui/playback.h"

namespace gclab::ui {

// Each returns at once, and the run plays on behind its dialog.

void askToOpen(QWidget& window, Playback& playback);
/// Saves the chart as it is now, and not as it is once a name has been chosen.
void askToSave(QWidget& window, const ChartView& view, const Theme& theme);
void showError(QWidget& window, const QString& message);
void showAbout(QWidget& window);

}  // namespace gclab::ui
