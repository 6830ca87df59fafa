#pragma once

#include <QPushButton>

#include "ui/painted_panel.h"
#include "ui/playback.h"
#include "ui/time_cursor.h"

namespace gclab::ui {

/// One line over the charts: what went wrong, or what the run is compared with, or what to watch. When the
/// run is over it offers a restart, and when the charts are zoomed or a range is selected, the way back. It
/// also names any file of costs that is in use.
class CaptionBar : public PaintedPanel {
public:
    CaptionBar(Playback& playback, TimeCursor& cursor, const Look& look);

    void refresh();

private:
    void showCostFile();
    void paint(Canvas& canvas, QRect area) override;

    const Playback& playback_;
    const TimeCursor& cursor_;
    QPushButton* costFile_;
    QPushButton* shareCosts_;
    QPushButton* dismiss_;
    QPushButton* unselect_;
    QPushButton* unzoom_;
    QPushButton* toLog_;
    QPushButton* restart_;
};

}  // namespace gclab::ui
