#pragma once

#include <QWidget>

#include "ui/playback.h"

namespace gclab::ui {

// Each returns at once, and the run plays on behind its dialog.

/// Takes JVM flags or MONO_GC_PARAMS, shows what they would set and what is not modelled, and applies them.
void askToPasteFlags(QWidget& window, Playback& playback);
/// Puts the request's settings on the clipboard as flags, and shows them with whatever has no flag.
void copyAsFlags(QWidget& window, const RunRequest& request);

}  // namespace gclab::ui
