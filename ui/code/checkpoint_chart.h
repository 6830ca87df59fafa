#pragma once

#include <cstdint>
#include <optional>

#include "ui/code/code_session.h"
#include "ui/painted_panel.h"

namespace gclab::ui {

/// The heap in use at each collection, with a handle on the one to examine and another on the one to compare
/// with. Its places are the start of the run, each collection, and the end.
class CheckpointChart : public PaintedPanel {
public:
    CheckpointChart(CodeSession& session, const Look& look);

    /// By so many collections.
    void moveAt(int steps);
    void moveSince(int steps);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Handles {
        std::uint64_t since = 0;
        std::uint64_t at = 0;
    };
    struct Use {
        Bytes before;
        Bytes after;
    };

    void paint(Canvas& canvas, QRect area) override;
    void drawHeap(Canvas& canvas, Bytes top);
    void drawHandle(Canvas& canvas, std::uint64_t place, const QColor& colour);
    QString describePlace(std::uint64_t place) const;
    std::uint64_t lastPlace() const;
    Use useAt(std::uint64_t place) const;
    double xOf(std::uint64_t place) const;
    std::uint64_t placeAt(double x) const;
    std::optional<Handles> handles() const;
    void choose(Handles handles);

    CodeSession& session_;
    QRect plot_;
    /// While one is held.
    std::optional<Handles> dragged_;
    bool dragsSince_ = false;
};

}  // namespace gclab::ui
