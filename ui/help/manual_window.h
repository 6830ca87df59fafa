#pragma once

#include <QMenu>
#include <QPushButton>
#include <QWidget>
#include <functional>

namespace gclab::ui {

/// Opens the manual beside the window of `from`, at a page such as "tuning.md#goals".
void showManual(QWidget& from, const QString& page);

/// A link, yet to be given its words, that opens the manual at the page that fits when it is clicked.
QPushButton* manualLink(const std::function<QString()>& page);

void addHelpCommands(QMenu& menu, QWidget& window);

}  // namespace gclab::ui
