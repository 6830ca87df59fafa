#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <functional>

namespace gclab::ui {

// Small controls, each made with its accessible name and its tooltip.

QPushButton* buttonFor(const QString& text, const QString& help, const std::function<void()>& act);
QComboBox* comboBoxFor(const QString& name, const QString& help);
/// Plain text that wraps, can be selected, and never widens its layout. `role` picks a style in controls.qss.
QLabel* paragraphLabel(const QString& text, const char* role = "");
/// A label would otherwise break a line after the hyphen of a JVM flag. -Xmx stays beside -Xms.
QString withFlagsOnOwnLines(QString text);
/// Gives a label other words and another style.
void relabel(QLabel& label, const QString& text, const char* role);

}  // namespace gclab::ui
