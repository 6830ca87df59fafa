#pragma once

#include <optional>

#include "ui/code/checkpoint_plot.h"
#include "ui/code/code_session.h"
#include "ui/painted_panel.h"

namespace gclab::ui {

/// A CheckpointPlot whose handles choose the collection to examine, and the one to compare with.
class CheckpointChart : public PaintedPanel {
public:
    CheckpointChart(CodeSession& session, const Look& look);

    /// By so many collections.
    void moveAt(int steps);
    void moveSince(int steps);
    bool hasChoice() const { return handles() && plot().lastPlace() > 1; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Handles = CheckpointPlot::Handles;

    void paint(Canvas& canvas, QRect area) override;
    /// There must be a run.
    CheckpointPlot plot() const { return CheckpointPlot{*session_.lastRun()->timeline}; }
    std::optional<Handles> handles() const;
    void choose(Handles handles);

    CodeSession& session_;
    /// As last drawn.
    QRect axes_;
    /// While one is held.
    std::optional<Handles> dragged_;
    bool dragsSince_ = false;
};

}  // namespace gclab::ui
