#pragma once

#include <QWidget>
#include <vector>

#include "ui/charts/exhibit.h"

namespace gclab::ui {

// Each returns at once, and the run plays on behind its dialog.

/// A preview, with Save, Copy and Copy Command.
void askToExport(QWidget& window, Exhibit exhibit);
/// Puts the chart on the clipboard, in the style that was used last.
void copyChart(const Exhibit& exhibit);
/// Of one run, or of the first held against the rest. Nothing may add to their timelines any more.
void askToReport(QWidget& window, std::vector<SavedRun> runs);

}  // namespace gclab::ui
