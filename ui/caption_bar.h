#pragma once

#include <QPushButton>

#include "ui/painted_panel.h"
#include "ui/playback.h"

namespace gclab::ui {

/// One line over the charts: what went wrong, or what the run is compared with, or what to watch. When the
/// run is over it offers a replay.
class CaptionBar : public PaintedPanel {
public:
    CaptionBar(Playback& playback, const Look& look);

    void refresh();

private:
    void paint(Canvas& canvas, QRect area) override;

    const Playback& playback_;
    QPushButton* replay_;
};

}  // namespace gclab::ui
