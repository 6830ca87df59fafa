#pragma once

#include <QMainWindow>
#include <functional>

#include "ui/tune/tune_page.h"

namespace gclab::ui {

/// The Tune menu.
class TuneCommands {
public:
    /// `showTune` brings the page to the front.
    TuneCommands(QMainWindow& window, Playback& playback, TunePage& page,
                 const std::function<void()>& showTune);

    /// Follows the state of the page.
    void refresh();

private:
    const Playback& playback_;
    TunePage& page_;
    QAction* pasteFlags_ = nullptr;
    QAction* copyFlags_ = nullptr;
    QAction* cancel_;
    QAction* watchBest_;
    QAction* export_;
};

}  // namespace gclab::ui
