#pragma once

#include <QString>
#include <QStringEncoder>
#include <string>

#include <fmt/core.h>

#include "core/events/timeline.h"
#include "tests/core/files/logs/reading/made_up_log.h"
#include "tests/core/files/scratch_folder.h"

namespace gclab {

inline std::string figuresOf(const Timeline& run) {
    return fmt::format("{} in {:.0f} ms", run.pauses().count(), toMilliseconds(run.pauses().totals().total));
}

inline std::string encodedAs(QStringConverter::Encoding encoding, const std::string& text) {
    QStringEncoder encoder{encoding};
    return QByteArray{encoder.encode(QString::fromStdString(text))}.toStdString();
}

}  // namespace gclab
