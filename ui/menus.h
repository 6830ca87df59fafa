#pragma once

#include <QMenu>
#include <functional>

namespace gclab::ui {

QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& act);

/// The shortcut of a list's item, which counts from 0: "Ctrl+1". Only the first nine have one.
QKeySequence numbered(const QString& modifiers, qsizetype item);

}  // namespace gclab::ui
