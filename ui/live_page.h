#pragma once

#include <QSplitter>
#include <cstdint>
#include <memory>
#include <optional>

#include "ui/caption_bar.h"
#include "ui/chart_board.h"
#include "ui/console_panel.h"
#include "ui/headline_panel.h"
#include "ui/logs/reading_bar.h"
#include "ui/logs/what_if_panel.h"
#include "ui/page_role.h"
#include "ui/pause_inspector.h"

namespace gclab::ui {

/// Everything under the tool bar: parameters on the left, charts in the middle, details on the right.
class LivePage : public QWidget, public ChartSource {
public:
    LivePage(Playback& playback, LogSession& logs, const Look& look);

    TimeCursor& timeCursor() { return cursor_; }
    ChartBoard& board() { return *board_; }
    ConsolePanel& console() { return *console_; }
    PauseInspector& inspector() { return *inspector_; }
    ParameterPanel& parameters() { return whatIf_->parameters(); }

    bool hasChart() const override { return playback_.hasRun(); }
    void exportChart() override;
    void copyChart() override { copy(board_->current()); }
    void copy(const ChartView& view);
    bool hasResults() const override { return playback_.hasRun(); }
    void report() override;

    /// Follows the run. While it runs, the map and the time charts move every frame, and the parts that are
    /// text take turns: that is as fast as anybody can read, and keeps every frame short.
    void showFrame();
    void showRequest();
    /// Every frame, whether or not the run has changed.
    void showReading() { reading_->refresh(); }
    /// Follows a change of Look.
    void restyle();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCursor();
    void shareOutRoom();
    void sizeConsole();
    /// Sizes it again only when its needs have changed, and so leaves alone a size that the user chose.
    void fitConsole();

    const Playback& playback_;
    const Look& look_;
    TimeCursor cursor_;
    CaptionBar* caption_;
    ReadingBar* reading_;
    WhatIfPanel* whatIf_;
    HeadlinePanel* headline_;
    PauseInspector* inspector_;
    ConsolePanel* console_;
    QSplitter* columns_;
    QSplitter* middle_;
    std::optional<ChartBoard> board_;
    std::weak_ptr<const Timeline> shown_;
    bool showsLog_ = false;
    bool showsProblem_ = false;
    int linesOfRuns_ = 0;
    /// The range in view and the selection, as the panels last showed them.
    TimeRange shownRange_;
    std::optional<TimeRange> shownSelection_;
    std::optional<std::uint64_t> shownPause_;
    unsigned frame_ = 0;
};

}  // namespace gclab::ui
