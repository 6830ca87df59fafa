#include "ui/keyboard.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QScrollArea>
#include <QSlider>
#include <QTabBar>
#include <algorithm>
#include <iterator>

#include "ui/painted_panel.h"

namespace gclab::ui {
namespace {

/// Marks a list, a text or a chart for as long as it has the focus. Small controls have a style for that.
class FocusRing : public QFrame {
public:
    explicit FocusRing(QWidget& pane) : QFrame{&pane} {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(pane.rect());
        pane.installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject* /*pane*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        else if (event->type() == QEvent::FocusOut && window()->focusWidget() != parentWidget())
            deleteLater();
        return false;
    }
};

template <class... Kinds>
bool isWidgetOfKind(const QWidget* widget) {
    return (... || (dynamic_cast<const Kinds*>(widget) != nullptr));
}

bool takesTab(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
           widget->isEnabled() && widget->isVisible();
}

/// Widgets that overlap in height are one row.
void sortAsRead(QWidgetList& widgets) {
    std::ranges::stable_sort(widgets, {}, &QWidget::y);
    for (auto row = widgets.begin(); row != widgets.end();) {
        int bottom = (*row)->geometry().bottom();
        auto end = std::next(row);
        for (; end != widgets.end() && (*end)->y() < bottom; ++end)
            bottom = std::max(bottom, (*end)->geometry().bottom());
        std::ranges::stable_sort(row, end, {}, &QWidget::x);
        row = end;
    }
}

/// `widget`, and then all that is to be seen in it. `start` has its place even if it has just been hidden.
QWidgetList widgetsAsRead(QWidget& widget, const QWidget* start) {
    QWidgetList children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([start](const QWidget* child) {
        return child->isWindow() || (child->isHidden() && !child->isAncestorOf(start));
    });
    sortAsRead(children);
    QWidgetList all{&widget};
    for (QWidget* child : children)
        all << widgetsAsRead(*child, start);
    return all;
}

void tabTo(QWidget& control, Qt::FocusReason reason) {
    control.setFocus(reason);
    if (isWidgetOfKind<QAbstractScrollArea, PaintedPanel>(&control))
        new FocusRing{control};
    // A scroll area sees to this itself only if the focus was inside it before.
    for (QWidget* outer = control.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(&control);
    }
}

}  // namespace

TabOrder::TabOrder(QWidget& window) : window_{window} {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focus) {
        if (window_.isAncestorOf(focus) && takesTab(focus))
            lastControl_ = focus;
    });
}

QWidget* TabOrder::startingPoint() const {
    QWidget* const focus = window_.focusWidget() ? window_.focusWidget() : &window_;
    return lastControl_ && lastControl_->isVisible() && focus->isAncestorOf(lastControl_) ? lastControl_.get()
                                                                                          : focus;
}

bool TabOrder::moveFocus(bool forwards) {
    const QWidget* const start = startingPoint();
    QWidgetList widgets = widgetsAsRead(window_, start);
    if (!forwards)
        std::ranges::reverse(widgets);
    if (const auto place = std::ranges::find(widgets, start); place != widgets.end())
        std::ranges::rotate(widgets, std::next(place));
    const auto next = std::ranges::find_if(widgets, takesTab);
    if (next == widgets.end())
        return false;
    tabTo(**next, forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

bool isForControl(const QKeyEvent& key, const QWidget* focus) {
    if (key.key() == Qt::Key_Space) {
        const auto* list = qobject_cast<const QAbstractItemView*>(focus);
        return list ? list->currentIndex().flags().testFlag(Qt::ItemIsUserCheckable)
                    : isWidgetOfKind<QAbstractButton, QComboBox>(focus);
    }
    const bool isArrow = key.key() >= Qt::Key_Home && key.key() <= Qt::Key_Down &&
                         (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    return isArrow && isWidgetOfKind<QSlider, QComboBox, QTabBar, QAbstractScrollArea>(focus);
}

}  // namespace gclab::ui
