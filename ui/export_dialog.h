#pragma once

#include <QWidget>

#include "ui/charts/exhibit.h"
#include "ui/charts/report.h"

namespace gclab::ui {

// Each returns at once, and the run plays on behind its dialog.

/// A preview, with Save, Copy and Copy command.
void askToExport(QWidget& window, Exhibit exhibit);
/// Puts the chart on the clipboard, in the style that was used last, once its slow arithmetic is done.
void copyChart(QWidget& window, const Exhibit& exhibit);
void askToReport(QWidget& window, Report report);

}  // namespace gclab::ui
