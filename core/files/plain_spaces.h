#pragma once

#include <QRegularExpression>
#include <QString>
#include <string>
#include <string_view>

namespace gclab {

/// Text that was copied from a web page or a document can have no-break spaces and the like between its
/// words.
inline std::string withPlainSpaces(std::string_view text) {
    static const QRegularExpression space{R"(\p{Zs})"};
    return QString::fromUtf8(text).replace(space, " ").toStdString();
}

}  // namespace gclab
