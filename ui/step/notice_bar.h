#pragma once

#include <QPushButton>
#include <array>

#include "ui/painted_panel.h"
#include "ui/step/notice.h"

namespace gclab::ui {

/// One line under the stage. It is always there, so that the graph's room never changes.
class NoticeBar : public PaintedPanel {
public:
    explicit NoticeBar(const Look& look);

    void setNotice(Notice notice);
    /// For a caller that polls. If the text is the same, the offers stay as they are.
    void setNoticeIfNew(Notice notice);
    void focusFirstOffer() { offers_.front()->setFocus(); }

private:
    bool eventFilter(QObject* offer, QEvent* event) override;
    void paint(Canvas& canvas, QRect area) override;

    Notice notice_;
    std::array<QPushButton*, 2> offers_{};
};

}  // namespace gclab::ui
