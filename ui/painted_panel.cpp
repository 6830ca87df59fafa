#include "ui/painted_panel.h"

#include <QHelpEvent>
#include <QToolTip>

#include "ui/plain_text.h"

namespace gclab::ui {

PaintedPanel::PaintedPanel(const Look& look) : look_{look} {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

bool PaintedPanel::event(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        pointer_ = static_cast<QMouseEvent*>(event)->pos();
        update();
    } else if (event->type() == QEvent::Leave) {
        pointer_.reset();
        update();
    } else if (event->type() == QEvent::ToolTip && !hint_.isEmpty()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTooltip(hint_), this);
        return true;
    }
    return QWidget::event(event);
}

void PaintedPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas{*this, look_.theme, look_.textSize, pointer_};
    canvas.fill(rect(), look_.theme.surface);
    paint(canvas, rect().adjusted(canvas.em(1), 0, -canvas.em(1), 0));
    hint_ = canvas.hintUnderPointer();
}

}  // namespace gclab::ui
