#include "ui/step/notice_bar.h"

#include <QEvent>
#include <QHBoxLayout>
#include <utility>

#include "ui/plain_text.h"
#include "ui/tune/controls.h"

namespace gclab::ui {

NoticeBar::NoticeBar(const Look& look) : PaintedPanel{look} {
    describe(*this, "Notice", "Where the run stands, and anything that has gone wrong.");
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addStretch();
    for (std::size_t index = 0; index < offers_.size(); ++index) {
        // It acts on a copy, because acting replaces the notice.
        offers_[index] = buttonFor({}, {}, [this, index] { std::function{notice_.offers.at(index).act}(); });
        offers_[index]->setProperty("link", true);
        offers_[index]->installEventFilter(this);
        layout->addWidget(offers_[index]);
    }
}

// The first click may have put another offer under the pointer, which the second was not meant for.
bool NoticeBar::eventFilter(QObject* /*offer*/, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick;
}

void NoticeBar::setNotice(Notice notice) {
    notice_ = std::move(notice);
    for (std::size_t index = 0; index < offers_.size(); ++index) {
        offers_[index]->setVisible(index < notice_.offers.size());
        if (index < notice_.offers.size()) {
            offers_[index]->setText(notice_.offers[index].label);
            describe(*offers_[index], notice_.offers[index].label, notice_.offers[index].help);
        }
    }
    setAccessibleDescription(notice_.text);
    update();
}

void NoticeBar::setNoticeIfNew(Notice notice) {
    if (notice.text != notice_.text)
        setNotice(std::move(notice));
}

void NoticeBar::paint(Canvas& canvas, QRect area) {
    const Theme& theme = canvas.theme();
    const bool plain = notice_.tone == Notice::Tone::Plain;
    if (!plain) {
        const QColor& tone = notice_.tone == Notice::Tone::Error ? theme.worse : theme.accent;
        QRect whole = rect();
        canvas.fill(takeLeft(whole, 3), tone);
        canvas.fill(whole, theme.tint(tone, 0.16));
    }
    if (offers_.front()->isVisible())
        area.setRight(offers_.front()->x() - canvas.em(0.5));
    canvas.hint(area, [this] { return notice_.text; });
    canvas.text(area, notice_.text, plain ? Face::Body : Face::Title, plain ? theme.muted : theme.text);
}

}  // namespace gclab::ui
