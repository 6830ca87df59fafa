#include "ui/live_page.h"

#include <algorithm>
#include <exception>
#include <tuple>
#include <utility>

#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/export_dialog.h"
#include "ui/hairlines.h"

namespace gclab::ui {

LivePage::LivePage(Playback& playback, LogSession& logs, const Look& look)
    : playback_{playback},
      look_{look},
      cursor_{playback, [this] { showCursor(); }},
      caption_{new CaptionBar{playback, cursor_, look}},
      reading_{new ReadingBar{logs}},
      whatIf_{new WhatIfPanel{playback}},
      headline_{new HeadlinePanel{playback, cursor_, look}},
      inspector_{new PauseInspector{playback, cursor_, look}},
      console_{new ConsolePanel{playback, logs, cursor_}},
      columns_{hairlineSplitter(Qt::Horizontal)},
      middle_{hairlineSplitter(Qt::Vertical)} {
    QVBoxLayout* wide = columnUnder(headline_, *middle_);
    middle_->addWidget(console_);
    middle_->setStretchFactor(0, 1);
    columns_->addWidget(whatIf_);
    columns_->addWidget(middle_);
    QVBoxLayout* narrow = columnUnder(inspector_, *columns_);
    columns_->setStretchFactor(1, 1);
    board_.emplace(*wide, *narrow, playback, cursor_, look);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(reading_);
    layout->addWidget(caption_);
    layout->addWidget(columns_, 1);
    setFocusPolicy(Qt::ClickFocus);
    connect(console_, &QTabWidget::currentChanged, this, &LivePage::fitConsole);
}

void LivePage::exportChart() {
    askToExport(*window(), board_->current().exhibit());
}

void LivePage::copy(const ChartView& view) {
    try {
        ui::copyChart(*window(), view.exhibit());
    } catch (const std::exception& error) {
        showError(*window(), textOf(error.what()));
    }
}

void LivePage::report() {
    std::vector<SavedRun> runs = playback_.comparison();
    // A prediction and its log say little apart.
    if (playback_.isLogged() && playback_.ghost())
        runs.push_back(*playback_.ghost());
    askToReport(*window(), reportOf(runs, cursor_.selectedRange()));
}

void LivePage::restyle() {
    const int em = look_.textSize;
    caption_->setFixedHeight(em * 5 / 2);
    headline_->setFixedHeight(em * 5);
    headline_->setMinimumWidth(em * 36);
    inspector_->setMinimumWidth(em * 21);
    whatIf_->setMinimumWidth(em * 14);
    console_->setMinimumHeight(em * 4);
    inspector_->refresh();
    console_->refresh();
    shareOutRoom();
    for (ChartView* view : board_->views())
        view->refresh();
    board_->arrange();
    update();
}

void LivePage::shareOutRoom() {
    const int em = look_.textSize;
    const bool cramped = width() < em * 100;
    const int left = em * ((cramped ? 14 : 17) + (showsLog_ ? 3 : 0));
    const int right = std::max(em * (cramped ? 24 : 26), width() * 23 / 100);
    columns_->setSizes({left, std::max(1, width() - left - right), right});
    sizeConsole();
}

void LivePage::sizeConsole() {
    const int em = look_.textSize;
    const int forRuns = std::min(em * 3 + linesOfRuns_ * em * 7 / 4, height() / 4);
    const int console = std::max(forRuns, showsProblem_ ? height() / 5 : std::max(em * 5, height() / 10));
    middle_->setSizes({std::max(1, height() - caption_->height() - console), console});
}

void LivePage::fitConsole() {
    const std::pair needs{!playback_.problem().empty(), console_->linesOfRuns()};
    if (needs != std::pair{showsProblem_, linesOfRuns_}) {
        std::tie(showsProblem_, linesOfRuns_) = needs;
        sizeConsole();
    }
}

void LivePage::resizeEvent(QResizeEvent* /*event*/) {
    shareOutRoom();
}

void LivePage::showRequest() {
    whatIf_->refresh();
    if (std::exchange(showsLog_, playback_.isLogged()) != playback_.isLogged())
        shareOutRoom();
}

void LivePage::showFrame() {
    const bool newRun = shown_.lock() != playback_.firstShown();
    if (newRun) {
        shown_ = playback_.firstShown();
        console_->rewind();
        cursor_.reset();
        board_->setLead(playback_.request().workload.leadChart);
    }
    cursor_.followRun();
    fitConsole();

    constexpr unsigned turns = 6;
    unsigned turn = ++frame_;
    const auto hasTurn = [&] { return turn++ % turns == 0 || newRun || !playback_.running(); };
    for (ChartView* view : board_->views()) {
        const ChartForm form = view->definition().form;
        const bool moves = (form == ChartForm::Time || form == ChartForm::Addresses) && !view->isIdle();
        if (hasTurn() || moves)
            view->refresh();
    }
    if (hasTurn())
        headline_->refresh();
    if (hasTurn())
        inspector_->refresh();
    if (hasTurn())
        console_->refresh();
    if (hasTurn())
        caption_->refresh();
    board_->arrange();
}

void LivePage::showCursor() {
    const bool moved = std::exchange(shownRange_, cursor_.range()) != cursor_.range();
    const bool selected = std::exchange(shownSelection_, cursor_.selectedRange()) != cursor_.selectedRange();
    const bool picked = std::exchange(shownPause_, cursor_.selectedPause()) != cursor_.selectedPause();
    // The pointer moves often, and only the time charts follow it.
    for (ChartView* view : board_->views()) {
        const ChartForm form = view->definition().form;
        if (form == ChartForm::Time || (form == ChartForm::Curve ? moved || selected : picked) ||
            (form == ChartForm::List && selected))
            view->update();
    }
    if (selected) {
        headline_->refresh();
        console_->refresh();
    }
    if (picked)
        inspector_->refresh();
    if (moved || selected)
        caption_->refresh();
    board_->arrange();
}

}  // namespace gclab::ui
