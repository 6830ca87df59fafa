#include "core/files/logs/json_line.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gclab::logs {

std::optional<std::string> textInJsonLine(std::string_view json) {
    const QJsonObject object =
        QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json))).object();
    for (const char* const key : {"log", "MESSAGE", "message", "textPayload"}) {
        if (const QJsonValue text = object[QLatin1String{key}]; text.isString())
            return text.toString().toStdString();
    }
    return std::nullopt;
}

}  // namespace gclab::logs
