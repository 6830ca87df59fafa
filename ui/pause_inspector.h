#pragma once

#include <cstdint>
#include <optional>

#include "ui/painted_panel.h"
#include "ui/time_cursor.h"

namespace gclab::ui {

/// The selected pause, or else the latest: its cause, its phases, and what it did.
class PauseInspector : public PaintedPanel {
public:
    PauseInspector(const Playback& playback, const TimeCursor& cursor, const Look& look);

    void refresh();

private:
    void paint(Canvas& canvas, QRect area) override;
    std::optional<std::uint64_t> shownPause() const;

    const Playback& playback_;
    const TimeCursor& cursor_;
};

}  // namespace gclab::ui
