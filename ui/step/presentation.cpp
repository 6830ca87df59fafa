#include "ui/step/presentation.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QMenuBar>
#include <QTimer>
#include <QToolBar>
#include <algorithm>
#include <chrono>
#include <utility>

namespace gclab::ui {

Presentation::Presentation(QMainWindow& window, StepPage& page, std::function<void()> fitText)
    : window_{window}, page_{page}, fitText_{std::move(fitText)}, curtain_{new QWidget{&window}} {
    curtain_->setAccessibleName("Blank screen");
    curtain_->setObjectName("curtain");
    curtain_->setCursor(Qt::BlankCursor);
    curtain_->hide();
}

int Presentation::textSizeFor(QSize screen) {
    return std::max(12, std::min(screen.width() / 85, screen.height() / 48));
}

void Presentation::setOn(bool on) {
    if (std::exchange(on_, on) == on)
        return;
    if (on) {
        stateBefore_ = window_.windowState();
        qApp->installEventFilter(this);
        window_.addActions(window_.menuBar()->actions());  // A hidden menu bar's keys would not work.
    } else {
        qApp->removeEventFilter(this);
    }
    curtain_->hide();
    window_.menuBar()->setVisible(!on);
    window_.findChild<QToolBar*>()->setVisible(!on);
    // The other pages must not ask for more room than the screen has.
    window_.centralWidget()->setMinimumSize(on ? QSize{1, 1} : QSize{0, 0});
    page_.setPresenting(on);
    window_.layout()->activate();
    window_.setWindowState(on ? stateBefore_ | Qt::WindowFullScreen : stateBefore_);
    // Restyling the window is slow, and its new size will do that. Only one that keeps its size needs
    // telling.
    constexpr std::chrono::milliseconds timeToResize{250};
    QTimer::singleShot(timeToResize, this, fitText_);
}

void Presentation::blank() {
    curtain_->setGeometry(window_.rect());
    curtain_->raise();
    curtain_->show();
}

void Presentation::turn(StepPage& page, Direction direction) {
    StepSession& session = page.session();
    if (!session.lesson())
        session.move(Stride::Action, direction);
    else if (direction == Direction::Forwards)
        page.document().advanceLesson();
    else if (session.stepper().travelling() || session.screen() == 0)
        page.document().showScreen(session.screen());
    else
        page.document().showScreen(session.screen() - 1);
}

std::function<void()> Presentation::meaningOf(const QKeyEvent& key) {
    if (curtain_->isVisible())
        return [this] { curtain_->hide(); };
    // While somebody types, the remote has only the page keys.
    const bool typing = !page_.hasKeys() && key.key() != Qt::Key_PageDown && key.key() != Qt::Key_PageUp;
    if (typing || (key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return {};
    const auto turning = [this](Direction direction) {
        return [this, direction] { turn(page_, direction); };
    };
    const bool inLesson = page_.session().lesson() != nullptr;
    switch (key.key()) {
        case Qt::Key_PageDown:
        case Qt::Key_Right:
        case Qt::Key_Space: return turning(Direction::Forwards);
        case Qt::Key_PageUp:
        case Qt::Key_Left:
        case Qt::Key_Backspace: return turning(Direction::Backwards);
        case Qt::Key_Down: return inLesson ? turning(Direction::Forwards) : std::function<void()>{};
        case Qt::Key_Up: return inLesson ? turning(Direction::Backwards) : std::function<void()>{};
        case Qt::Key_Escape: return [this] { setOn(false); };
        default: return {};
    }
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != &window_)
        return false;
    if (event->type() == QEvent::MouseButtonPress && curtain_->isVisible()) {
        curtain_->hide();
        return true;
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const std::function<void()> meaning = meaningOf(*static_cast<QKeyEvent*>(event));
    if (!meaning)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        meaning();
    return true;
}

}  // namespace gclab::ui
