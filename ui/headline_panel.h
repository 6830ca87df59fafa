#pragma once

#include <vector>

#include "ui/painted_panel.h"
#include "ui/playback.h"
#include "ui/time_cursor.h"

namespace gclab::ui {

/// The run in five figures, each against the previous run's if a setting was changed. A selected range
/// has figures of its own.
class HeadlinePanel : public PaintedPanel {
public:
    struct Tile {
        QString label;
        QString value;
        /// What the figure was in the previous run, or else a detail of it.
        QString note;
        /// How it moved: "▲ 35%". Empty if it did not.
        QString change;
        bool worse = false;
        QString explanation;
    };

    HeadlinePanel(const Playback& playback, const TimeCursor& cursor, const Look& look);

    void refresh();

private:
    void paint(Canvas& canvas, QRect area) override;

    const Playback& playback_;
    const TimeCursor& cursor_;
    std::vector<Tile> tiles_;
};

}  // namespace gclab::ui
