#pragma once

#include <QMenu>
#include <QPushButton>
#include <QWidget>

namespace gclab::ui {

/// Opens the manual beside the window of `from`, at a page such as "tuning.md#goals".
void showManual(QWidget& from, const QString& page);

/// Words that open the manual at `page`.
QPushButton* manualLink(const QString& words, const QString& page, const QString& help);

void addHelpCommands(QMenu& menu, QWidget& window);

}  // namespace gclab::ui
