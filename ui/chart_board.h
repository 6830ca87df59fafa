#pragma once

#include <QVBoxLayout>
#include <string>
#include <vector>

#include "ui/chart_view.h"

namespace gclab::ui {

/// Deals the charts out between a wide column, where time charts line up, and a narrow one for lists.
class ChartBoard {
public:
    /// The columns' widgets become the charts' parents.
    ChartBoard(QVBoxLayout& wide, QVBoxLayout& narrow, Playback& playback, TimeCursor& cursor,
               const Look& look);

    const std::vector<ChartView*>& views() const { return views_; }
    /// The chart that a command means: the one with the focus, else the enlarged one, else the lead.
    ChartView& current() const;

    /// An unknown or empty name makes the pauses lead.
    void setLead(const std::string& name);
    /// Gives one chart the whole wide column. Null, or the same chart again, brings the others back.
    void toggleEnlarged(ChartView* view);

private:
    void arrange();
    int stretchOf(const ChartView* view) const;

    QVBoxLayout& wide_;
    QVBoxLayout& narrow_;
    std::vector<ChartView*> views_;
    ChartView* lead_ = nullptr;
    ChartView* enlarged_ = nullptr;
};

}  // namespace gclab::ui
