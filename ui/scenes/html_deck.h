#pragma once

#include <QByteArray>
#include <QString>
#include <span>

#include "ui/charts/theme.h"

namespace gclab::ui {

/// One page that shows the SVG drawings one at a time, and needs no other file.
QByteArray htmlDeckOf(const QString& title, const Theme& theme, std::span<const QByteArray> drawings);

}  // namespace gclab::ui
