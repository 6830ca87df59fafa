#include "tests/shake/monkey/monkey.h"

#include <QApplication>
#include <QMenuBar>
#include <QTest>
#include <array>

namespace gclab::shake {
namespace {

constexpr std::array monkeyKeys{Qt::Key_Tab,      Qt::Key_Backtab, Qt::Key_Return,   Qt::Key_Space,
                                Qt::Key_Escape,   Qt::Key_Left,    Qt::Key_Right,    Qt::Key_Up,
                                Qt::Key_Down,     Qt::Key_Home,    Qt::Key_End,      Qt::Key_PageUp,
                                Qt::Key_PageDown, Qt::Key_Delete,  Qt::Key_Backspace};
constexpr std::array monkeyWords{
    "0",          "1",        "-1", "64m", "1.5g", "4k",         "99999999999999999999", "2ms",
    "none",       "<b>&amp;", "{",  "}",   "\"",   "int x = 1;", "-Xmx64m -XX:+UseG1GC", "p99 under 5 ms",
    "new int[9];"};
constexpr std::array monkeySizes{QSize{1280, 720}, QSize{1280, 720}, QSize{800, 500}, QSize{1600, 900}};

bool quits(const QAction& action) {
    return action.shortcuts().contains(QKeySequence{"Ctrl+Q"});
}

void gatherCommands(const QWidget& menu, QList<QAction*>& commands) {
    for (QAction* action : menu.actions()) {
        if (!action->isVisible() || !action->isEnabled() || action->isSeparator() || quits(*action))
            continue;
        if (QMenu* submenu = action->menu()) {
            Q_EMIT submenu->aboutToShow();
            gatherCommands(*submenu, commands);
        } else {
            commands << action;
        }
    }
}

/// The menu bar is left out, since a click there could quit.
QList<QWidget*> controlsOf(QWidget& top) {
    QList<QWidget*> controls{&top};
    for (QWidget* child : top.findChildren<QWidget*>())
        if (child->window() == &top && child->isVisible() && !child->visibleRegion().isEmpty() &&
            qobject_cast<QMenuBar*>(child) == nullptr && child->layout() == nullptr)
            controls << child;
    return controls;
}

QString nameOfControl(const QWidget& control) {
    return control.accessibleName().isEmpty() ? control.metaObject()->className() : control.accessibleName();
}

}  // namespace

Monkey::Monkey(QMainWindow& window, const Playground& playground, std::uint32_t seed)
    : window_{window}, playground_{playground}, random_{seed} {
    // A click on a button with a menu does not return until the menu has closed.
    menuWatch_.callOnTimeout([this] { pickFromMenu(); });
    menuWatch_.start(20);
}

void Monkey::pickFromMenu() {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr)
        return;
    QList<QAction*> commands;
    gatherCommands(*menu, commands);
    menu->close();
    if (!commands.empty())
        anyOf(commands)->trigger();
}

QString Monkey::act() {
    QWidget& top = topmost();
    if (auto* dialog = qobject_cast<QFileDialog*>(&top))
        return answer(*dialog);
    if (&top != &window_ && (oneIn(8) || qobject_cast<QMenu*>(&top) != nullptr)) {
        top.close();
        return "close " + nameOfControl(top);
    }
    if (&top == &window_ && oneIn(400))
        return resize();
    if (&top == &window_ && oneIn(4))
        return command();
    return oneIn(3) ? type(top) : point(top);
}

QWidget& Monkey::topmost() {
    for (QWidget* top : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
        if (top != nullptr)
            return *top;
    for (QWidget* other : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (other->windowType() == Qt::Window && other->isVisible())
            return *other;
    if (!window_.isActiveWindow())
        window_.activateWindow();
    return window_;
}

QString Monkey::answer(QFileDialog& dialog) {
    const bool opens = dialog.acceptMode() == QFileDialog::AcceptOpen;
    const QString path =
        opens ? anyOf(playground_.filesToOpen())
              : playground_.path((oneIn(10) ? "missing/made." : "made.") + dialog.defaultSuffix());
    if (oneIn(4)) {
        dialog.reject();
        return "cancel a file dialog";
    }
    Q_EMIT dialog.filesSelected({path});
    Q_EMIT dialog.fileSelected(path);
    static_cast<QDialog&>(dialog).done(QDialog::Accepted);
    return "choose " + path;
}

QString Monkey::command() {
    QList<QAction*> commands;
    gatherCommands(*window_.menuBar(), commands);
    QAction* action = anyOf(commands);
    QString done = "command " + action->text();
    action->trigger();
    return done;
}

QString Monkey::point(QWidget& top) {
    const QWidget& control = *anyOf(controlsOf(top));
    const QString name = nameOfControl(control);
    const QPoint from = control.mapTo(&top, placeIn(control));
    const QPoint to = control.mapTo(&top, placeIn(control));
    if (qobject_cast<QMenuBar*>(top.childAt(from)) != nullptr)
        return "nothing";
    // Through the window system's side, so that grabs, focus and double clicks work as they do for a user.
    const QPointer<QWindow> surface = top.windowHandle();
    const Qt::KeyboardModifiers held = oneIn(6) ? Qt::ShiftModifier : Qt::NoModifier;
    switch (random_.bounded(10)) {
        case 0: QTest::mouseMove(surface, from); return "hover over " + name;
        case 1: {
            QWheelEvent turn{from, top.mapToGlobal(from), {},   {0, oneIn(2) ? 360 : -360}, Qt::NoButton,
                             held, Qt::NoScrollPhase,     false};
            QApplication::sendEvent(surface, &turn);
            return "scroll " + name;
        }
        case 2:
        case 3:
            QTest::mousePress(surface, Qt::LeftButton, held, from);
            for (const QPoint place : {(from + to) / 2, to})
                if (surface != nullptr)
                    QTest::mouseMove(surface, place);
            if (surface != nullptr)
                QTest::mouseRelease(surface, Qt::LeftButton, held, to);
            return "drag over " + name;
        case 4:
            if (&top == &window_)
                QTest::mouseDClick(surface, Qt::LeftButton, held, from);
            return "double-click " + name;
        default:
            for (const QTest::MouseAction half : {QTest::MousePress, QTest::MouseRelease})
                if (surface != nullptr)
                    QTest::mouseEvent(half, surface.data(), Qt::LeftButton, held, from);
            return "click " + name;
    }
}

QString Monkey::type(QWidget& top) {
    const QPointer<QWindow> surface = top.windowHandle();
    const auto strike = [&surface](auto key) {
        for (const QTest::KeyAction half : {QTest::Press, QTest::Release})
            if (surface != nullptr)
                QTest::keyEvent(half, surface.data(), key);
    };
    const QWidget* focus = top.focusWidget();
    if (focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled) && oneIn(2)) {
        const QByteArray word = anyOf(monkeyWords);
        for (const char letter : word)
            strike(letter);
        return "type " + word;
    }
    const Qt::Key key = anyOf(monkeyKeys);
    strike(key);
    return "press " + QKeySequence{key}.toString();
}

QString Monkey::resize() {
    window_.resize(anyOf(monkeySizes));
    return "resize";
}

QPoint Monkey::placeIn(const QWidget& widget) {
    return {random_.bounded(std::max(widget.width(), 1)), random_.bounded(std::max(widget.height(), 1))};
}

}  // namespace gclab::shake
