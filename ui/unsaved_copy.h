#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "core/files/saved_moment.h"
#include "ui/code/code_file.h"

// What a page keeps on disk of its unsaved work. `write` is atomic and throws FileError, and `read` gives
// none if the file makes no sense. `names` are those of the source files.

namespace gclab::ui {

/// The Code page's.
struct CopyOfFiles {
    static constexpr const char* suffix = ".json";
    static std::optional<CopyOfFiles> read(const QString& path);
    void write(const QString& path) const;
    QStringList names() const;

    std::vector<FileDraft> files;
};

/// The Step page's: the source, with each side's collector and settings.
struct CopyOfMoment {
    static constexpr const char* suffix = ".gclab";
    static std::optional<CopyOfMoment> read(const QString& path);
    void write(const QString& path) const;
    QStringList names() const;

    SavedMoment moment;
};

}  // namespace gclab::ui
