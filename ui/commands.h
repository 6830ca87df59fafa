#pragma once

#include <QMenu>
#include <functional>

// A command may have a condition, under which alone it fits. The window enables and disables commands once a
// frame and before each key. One can still be given just after it has ceased to fit, so it asks again then.

namespace gclab::ui {

using Condition = std::function<bool()>;

/// `act` is called only while `fits` holds, and any condition of the menu itself.
QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& act, Condition fits = {});
/// For a submenu's entry, or a command that is already made. Any condition that it has must hold as well.
void addCondition(QAction& action, Condition fits);
/// Enables those of the widget's commands that fit, and disables the others, down through any submenus.
void enableFittingCommands(const QWidget& holder);

/// The shortcut of a list's item, which counts from 0: "Ctrl+1". Only the first nine have one.
QString numbered(const QString& modifiers, qsizetype item);

/// Entries of the menus that are there only while one page is on show, in the place of some others.
class PageCommands {
protected:
    /// `keys` may be several: "F5; Ctrl+R".
    QAction* add(QMenu& menu, const QString& text, const QString& keys, const std::function<void()>& act,
                 Condition fits = {});
    QMenu& addSubmenu(QMenu& menu, const QString& title);
    QAction* addRule(QMenu& menu);
    /// Calls `fill`, and moves what that adds to the menu so that it stands before `place`.
    static void insertBefore(QMenu& menu, QAction* place, const std::function<void()>& fill);

    /// These are of no use on the page.
    void replace(const QList<QAction*>& entries) { replaced_ << entries; }
    /// Shows the page's own entries, or else gives back those that they replaced.
    void showOwnEntries(bool shown);
    const QList<QAction*>& ownEntries() const { return own_; }

private:
    QList<QAction*> own_;
    QList<QAction*> replaced_;
    /// Those of `replaced_` that were visible when the page came on show.
    QList<QAction*> hidden_;
};

}  // namespace gclab::ui
