#pragma once

#include <QKeyEvent>
#include <QPointer>
#include <QWidget>

namespace gclab::ui {

/// Takes Tab through a window's controls in the order in which they are read: rows from the top, and each row
/// from the left. Qt's own order is that in which they were made, and panels and charts come and go.
class TabOrder : public QObject {
public:
    explicit TabOrder(QWidget& window);

    /// For the window's `focusNextPrevChild`. Returns whether it found a control.
    bool moveFocus(bool forwards);

private:
    /// Esc and Enter hand the keys back to the page, and Tab then goes on from the control that had them.
    QWidget* startingPoint() const;

    QWidget& window_;
    QPointer<QWidget> lastControl_;
};

/// Space and the arrows drive the run, unless the focus is on a control that needs them.
bool isForControl(const QKeyEvent& key, const QWidget* focus);

}  // namespace gclab::ui
