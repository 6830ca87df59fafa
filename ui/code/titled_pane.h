#pragma once

#include <QLabel>

namespace gclab::ui {

/// `body` under a strip that holds `title`.
QWidget* titledPane(QLabel* title, QWidget* body);

}  // namespace gclab::ui
