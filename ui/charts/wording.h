#pragma once

#include <QString>
#include <cstdint>
#include <string_view>

#include "core/events/events.h"

namespace gclab::ui {

QString textOf(std::string_view utf8);
QString textOf(Bytes bytes);
QString textOf(ModelTime time);
/// "young" or "full".
QString textOf(Reach reach);
/// "1,250,000".
QString countText(std::uint64_t count);
/// To three significant digits: "1.25 M".
QString shortCountText(std::uint64_t count);
/// "1 object", "2 objects".
QString countOf(std::uint64_t count, const QString& noun);
/// "93.1%".
QString percentText(double fraction);
QString capitalised(QString text);
/// A sentence for a tooltip.
QString explanationOf(Figure figure);

}  // namespace gclab::ui
