#pragma once

#include <optional>
#include <vector>

#include "ui/painted_panel.h"
#include "ui/step/step_session.h"

namespace gclab::ui {

/// The whole record from left to right, a step at a time: a track for each side, with its pauses and their
/// phases, and a lesson's screens. Dragging goes through it.
class Scrubber : public PaintedPanel {
public:
    Scrubber(StepSession& session, const Look& look);

    /// Follows the session.
    void refresh();

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    using Position = Lockstep::Position;

    /// Positions in a row at which a side is in one phase of one pause.
    struct Stint {
        Position first = 0;
        Position end = 0;
        std::uint32_t pause = 0;
        std::optional<std::uint8_t> phase;
    };

    static std::vector<Stint> stintsOf(const Lockstep& run, std::size_t side);

    void paint(Canvas& canvas, QRect area) override;
    void drawTrack(Canvas& canvas, QRect track, std::size_t side) const;
    void drawScreens(Canvas& canvas, QRect row) const;
    void drawHandle(Canvas& canvas, QRect area) const;
    QString describe(Position position) const;
    int xOf(double position) const;
    Position positionUnder(int x) const;

    StepSession& session_;
    std::vector<std::shared_ptr<const Replay>> replays_;
    std::vector<std::vector<Stint>> tracks_;
    QRect area_;
};

}  // namespace gclab::ui
