#pragma once

#include <QLabel>
#include <QString>

namespace gclab::ui {

// Qt takes markup in tooltips and labels, and ampersands in menus. These keep a user's text as it is.

QString plainTooltip(const QString& text);
QString plainMenuText(QString text);
/// `role` picks a style in controls.qss.
QLabel* plainLabel(const QString& text, const char* role = "");

/// Gives a control its accessible name and its tooltip.
void describe(QWidget& control, const QString& name, const QString& help);

}  // namespace gclab::ui
