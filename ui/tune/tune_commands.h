#pragma once

#include <QMainWindow>
#include <functional>

#include "ui/tune/tune_page.h"

namespace gclab::ui {

/// `showTune` brings the page to the front.
void addTuneMenu(QMainWindow& window, Playback& playback, TunePage& page,
                 const std::function<void()>& showTune);

}  // namespace gclab::ui
