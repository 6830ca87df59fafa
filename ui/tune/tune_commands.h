#pragma once

#include <QMainWindow>
#include <functional>

#include "ui/page_switch.h"
#include "ui/tune/tune_page.h"

namespace gclab::ui {

/// `showTune` brings the page to the front, and `onShow` says which page is there.
void addTuneMenu(QMainWindow& window, Playback& playback, TunePage& page,
                 const std::function<void()>& showTune, const std::function<WindowPage()>& onShow);

}  // namespace gclab::ui
