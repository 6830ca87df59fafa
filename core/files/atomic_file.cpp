#include "core/files/atomic_file.h"

#include <QFile>
#include <QSaveFile>
#include <cerrno>
#include <filesystem>

#include <fmt/core.h>

namespace gclab {
namespace {

FileError cannotWrite(const QFileDevice& file, const QString& cause) {
    return FileError{
        fmt::format("Cannot write '{}': {}.", file.fileName().toStdString(), cause.toStdString())};
}

/// When the disk fills in the middle of a write, Qt 6.4 gives a short count, and names no error.
FileError cutShort(const QFileDevice& file) {
    return cannotWrite(file, qt_error_string(errno));
}

}  // namespace

AtomicFile::AtomicFile(const std::string& path) {
    const QString name = QFile::decodeName(path.c_str());
    if (name.toStdString() != path)  // Qt would write a file of another name.
        throw FileError{fmt::format("Cannot write '{}': its name is not UTF-8.", path)};
    std::error_code ignored;
    // Wherever those lead, other text is on its way there, which a replacement would lose.
    const bool shared = std::filesystem::equivalent(path, "/dev/stdout", ignored) ||
                        std::filesystem::equivalent(path, "/dev/stderr", ignored);
    const bool direct = shared || std::filesystem::is_other(path, ignored);
    if (direct)
        file_ = std::make_unique<QFile>(name);
    else
        file_ = std::make_unique<QSaveFile>(name);
    const bool append =
        direct && std::filesystem::is_regular_file(path, ignored);  // Qt would seek in a pipe.
    if (!file_->open(append ? QIODevice::Append : QIODevice::WriteOnly))
        throw cannotWrite(*file_, file_->errorString());
}

AtomicFile::~AtomicFile() = default;

void AtomicFile::write(std::string_view bytes) {
    if (file_->write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        throw cutShort(*file_);
}

void AtomicFile::commit() {
    auto* const replacement = qobject_cast<QSaveFile*>(file_.get());
    // Qt 6.4's commit() does not notice a failure to write the last of the buffer.
    if (!file_->flush())
        throw cutShort(*file_);
    if (replacement && !replacement->commit())
        throw cannotWrite(*file_, file_->errorString());
}

}  // namespace gclab
