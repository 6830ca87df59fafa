#include "ui/commands.h"

#include <algorithm>
#include <utility>

namespace gclab::ui {
namespace {

/// What an action holds as its data.
struct CommandConditions {
    QList<Condition> all;
};

bool fitsNow(const QAction& action) {
    return std::ranges::all_of(action.data().value<CommandConditions>().all,
                               [](const Condition& fits) { return fits(); });
}

}  // namespace

QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& act, Condition fits) {
    QAction* action = menu.addAction(text, keys);
    if (fits)
        addCondition(*action, std::move(fits));
    QObject::connect(action, &QAction::triggered, action, [action, &menu, act] {
        if (fitsNow(*menu.menuAction()) && fitsNow(*action))
            act();
    });
    return action;
}

void addCondition(QAction& action, Condition fits) {
    auto conditions = action.data().value<CommandConditions>();
    conditions.all << std::move(fits);
    action.setData(QVariant::fromValue(conditions));
}

void enableFittingCommands(const QWidget& holder) {
    for (QAction* action : holder.actions()) {
        if (!action->isVisible())
            continue;
        if (action->data().isValid())
            action->setEnabled(fitsNow(*action));
        if (const QMenu* submenu = action->menu())
            enableFittingCommands(*submenu);
    }
}

QString numbered(const QString& modifiers, qsizetype item) {
    return item < 9 ? modifiers + QString::number(item + 1) : QString{};
}

QAction* PageCommands::add(QMenu& menu, const QString& text, const QString& keys,
                           const std::function<void()>& act, Condition fits) {
    QAction* action = addCommand(menu, text, {}, act, std::move(fits));
    if (!keys.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(keys));
    action->setIconVisibleInMenu(false);
    own_ << action;
    return action;
}

QMenu& PageCommands::addSubmenu(QMenu& menu, const QString& title) {
    QMenu& submenu = *menu.addMenu(title);
    submenu.setToolTipsVisible(true);
    own_ << submenu.menuAction();
    return submenu;
}

QAction* PageCommands::addRule(QMenu& menu) {
    return own_.emplace_back(menu.addSeparator());
}

void PageCommands::insertBefore(QMenu& menu, QAction* place, const std::function<void()>& fill) {
    const qsizetype first = menu.actions().size();
    fill();
    menu.insertActions(place, menu.actions().mid(first));
}

void PageCommands::showOwnEntries(bool shown) {
    for (QAction* action : std::exchange(hidden_, {}))
        action->setVisible(true);
    for (QAction* action : own_)
        action->setVisible(shown);
    if (!shown)
        return;
    for (QAction* action : replaced_) {
        if (action->isVisible())
            hidden_ << action;
        action->setVisible(false);
    }
}

}  // namespace gclab::ui
