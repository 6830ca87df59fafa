#pragma once

#include <QPushButton>
#include <functional>
#include <memory>

#include "ui/charts/chart_catalogue.h"
#include "ui/painted_panel.h"
#include "ui/time_cursor.h"

namespace gclab::ui {

/// One chart on screen, under the mouse and the keyboard.
class ChartView : public PaintedPanel {
public:
    ChartView(const ChartDefinition& definition, Playback& playback, TimeCursor& cursor, const Look& look);

    const ChartDefinition& definition() const { return definition_; }
    /// What the view shows, as a file should have it.
    Scene sceneForFile() const;
    void setLabelsTime(bool labelsTime) { labelsTime_ = labelsTime; }
    /// Repaints and, if the run left this chart empty, offers a workload that fills it.
    void refresh();

    std::function<void()> doubleClicked;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paint(Canvas& canvas, QRect area) override;
    bool hasTimeAxis() const { return !placement_.timeArea.isNull(); }
    ModelTime timeAt(double x) const;
    void scrollBy(int rows);

    const ChartDefinition& definition_;
    const Playback& playback_;
    TimeCursor& cursor_;
    std::unique_ptr<Chart> chart_;
    const Workload& fillingWorkload_;
    QPushButton* offer_;
    Placement placement_;
    bool labelsTime_ = true;
    std::size_t firstRow_ = 0;
    /// A touchpad turns the wheel by less than a row at a time.
    int unusedWheel_ = 0;
    /// Where the button went down or, once a drag has begun, where it has got to.
    std::optional<int> grip_;
    bool dragging_ = false;
};

}  // namespace gclab::ui
