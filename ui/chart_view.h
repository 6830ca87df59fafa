#pragma once

#include <QMenu>
#include <QPushButton>
#include <QTimer>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "ui/charts/chart_catalogue.h"
#include "ui/charts/exhibit.h"
#include "ui/painted_panel.h"
#include "ui/time_cursor.h"

namespace gclab::ui {

/// One chart on screen, under the mouse and the keyboard.
class ChartView : public PaintedPanel {
public:
    ChartView(const ChartDefinition& definition, Playback& playback, TimeCursor& cursor, const Look& look);

    const ChartDefinition& definition() const { return definition_; }
    /// Empty until the window's menus fill it.
    QMenu& contextMenu() { return *contextMenu_; }
    /// What the view shows at this moment, or the selected range of it, for export. There must be a run.
    Exhibit exhibit() const;
    /// Of several empty charts that one workload would fill, only the first offers it.
    void setMayOffer(bool mayOffer);
    void setLabelsTime(bool labelsTime) { labelsTime_ = labelsTime; }
    /// Repaints and, if the run leaves this chart empty, offers a workload that fills it.
    virtual void refresh();

    /// Whether it needs no more room than it takes to say why it is empty. When a program runs again, a chart
    /// that it filled before keeps its room.
    bool isIdle() const { return !filledBy_.has_value(); }
    /// Whether, when it is empty, there is something that the user could do to fill it.
    bool isWorthExplaining() const;
    /// In multiples of the text size.
    virtual double heightWanted() const { return heightWanted_; }

    /// Called on a double click, or Enter.
    std::function<void()> toggleEnlarged;

protected:
    /// The part of `area` that the view's own controls leave to the chart.
    virtual QRect chartArea(QRect area) const { return area; }
    virtual const NodeWatch* nodeWatch() const { return nullptr; }

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paint(Canvas& canvas, QRect area) override;
    bool hasTimeAxis() const { return !placement_.timeArea.isNull(); }
    /// A chart that sums a run up does so for the selected range, and a time chart marks it. With none,
    /// a curve follows the zoom, and a list does not.
    TimeRange shownRange() const;
    void markSelectedRange(Canvas& canvas) const;
    Scale scale() const { return cursor_.scene().scaleIn(placement_.timeArea); }
    ModelTime timeAt(double x) const { return scale().timeAt(x); }
    void scrollBy(int rows);
    void placeOffer();

    const ChartDefinition& definition_;
    const Playback& playback_;
    TimeCursor& cursor_;
    std::unique_ptr<Chart> chart_;
    QPushButton* offer_;
    QMenu* contextMenu_ = new QMenu{this};
    /// The name of the workload that has filled the chart.
    std::optional<std::string> filledBy_;
    double heightWanted_ = 0;
    Placement placement_;
    bool labelsTime_ = true;
    bool mayOffer_ = true;
    std::size_t firstRow_ = 0;
    /// A touchpad turns the wheel by less than a row at a time.
    int unusedWheel_ = 0;
    /// Where the button went down or, once a drag has begun, where it has got to.
    std::optional<int> grip_;
    bool dragging_ = false;
    /// Where a drag that selects a range began.
    std::optional<ModelTime> rangeStart_;
    /// For a chart that awaits slow arithmetic.
    QTimer redraw_;
};

}  // namespace gclab::ui
