#pragma once

#include <QMenu>
#include <functional>

namespace gclab::ui {

QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& act);

/// A command is enabled or disabled once a frame, so it can be given just after it has ceased to fit. This
/// asks `fits` again first, if there is one.
std::function<void()> onlyIf(const std::function<bool()>& fits, const std::function<void()>& act);

/// The shortcut of a list's item, which counts from 0: "Ctrl+1". Only the first nine have one.
QKeySequence numbered(const QString& modifiers, qsizetype item);

}  // namespace gclab::ui
