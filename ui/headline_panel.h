#pragma once

#include <vector>

#include "ui/painted_panel.h"
#include "ui/playback.h"

namespace gclab::ui {

/// The run in five figures, each against the previous run's if a setting was changed.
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

    HeadlinePanel(const Playback& playback, const Look& look);

    void refresh();

private:
    void paint(Canvas& canvas, QRect area) override;

    const Playback& playback_;
    std::vector<Tile> tiles_;
};

}  // namespace gclab::ui
