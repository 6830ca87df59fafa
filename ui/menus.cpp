#include "ui/menus.h"

namespace gclab::ui {

QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& act) {
    QAction* action = menu.addAction(text, keys);
    QObject::connect(action, &QAction::triggered, action, act);
    return action;
}

std::function<void()> onlyIf(const std::function<bool()>& fits, const std::function<void()>& act) {
    return [fits, act] {
        if (!fits || fits())
            act();
    };
}

QKeySequence numbered(const QString& modifiers, qsizetype item) {
    return item < 9 ? QKeySequence{modifiers + QString::number(item + 1)} : QKeySequence{};
}

}  // namespace gclab::ui
