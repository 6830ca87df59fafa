#pragma once

#include <QString>
#include <QStringConverter>
#include <string>

#include "core/files/file_error.h"

namespace gclab {

/// How a file was saved, apart from what it says.
struct SavedForm {
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasByteOrderMark = false;
    /// That of most of its lines.
    QString lineEnd = "\n";
};

struct DiskText {
    /// UTF-8, with plain line feeds.
    std::string text;
    SavedForm form;
};

/// What is neither marked nor UTF-8 is taken for Latin-1, in which every byte survives being saved again.
/// Throws FileError, also if it is not text.
DiskText readDiskText(const QString& path);
/// All or nothing. Text that outgrows Latin-1 is saved as UTF-8. Throws FileError.
void writeDiskText(const QString& path, const DiskText& contents);

}  // namespace gclab
