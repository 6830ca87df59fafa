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

    bool isOfProgram() const { return !playback_.isLogged(); }
    void refresh();
    std::optional<std::uint64_t> shownPause() const;
    /// A link that stands under a selected pause.
    void offer(QWidget* link);

private:
    void paint(Canvas& canvas, QRect area) override;

    const Playback& playback_;
    const TimeCursor& cursor_;
    QWidget* link_ = nullptr;
};

}  // namespace gclab::ui
