#pragma once

#include <QSplitter>
#include <QVBoxLayout>

namespace gclab::ui {

QSplitter* hairlineSplitter(Qt::Orientation orientation);
/// Adds a column to the splitter. The gaps between its widgets show as hairlines.
QVBoxLayout* columnUnder(QWidget* top, QSplitter& splitter);

}  // namespace gclab::ui
