#pragma once

#include <QDateTime>
#include <QString>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <tuple>

#include "core/files/disk_text.h"
#include "ui/code/line_map.h"
#include "ui/editor/source_editor.h"

namespace gclab::ui {

/// All that it takes to have a file back as it stands in its editor.
struct FileDraft {
    /// Its absolute path or, until it has been saved, a bare name.
    QString name;
    /// As it was last read or written.
    std::string settled;
    std::string text;

    bool operator==(const FileDraft&) const = default;
};

/// Only an ordinary file, since a pipe or a device cannot be watched or saved. Throws FileError.
DiskText readToEdit(const QString& path);

/// One file of the Code page's program: its editor, its place on disk, and its lines as they were run.
class CodeFile {
public:
    /// A file that has a path is compared with the disk at once.
    CodeFile(const Look& look, const FileDraft& draft);

    SourceEditor& editor() { return editor_; }
    const std::string& text() const;
    const QString& name() const { return name_; }
    QString shortName() const;
    bool hasPath() const;
    FileDraft draft() const { return {name_, settled_, text()}; }
    bool hasEdits() const { return text() != settled_; }
    /// Whether closing it would lose anything.
    bool isModified() const { return isMissing_ || hasEdits(); }

    /// Throws FileError, also rather than overwrite a change on disk that the user has not answered for, or
    /// that cannot be read.
    void saveTo(const QString& path);
    /// Takes in a change on disk, unless there are edits: then the two are in conflict.
    void lookAtDisk();
    bool isInConflict() const { return theirs_.has_value(); }
    /// Whether it has gone from the disk, or can no longer be read.
    bool isMissing() const { return isMissing_; }
    /// Why it cannot be read, though it is there. Otherwise empty.
    const std::string& whyUnreadable() const { return whyUnreadable_; }
    /// This can be undone in the editor.
    void takeTheirs();
    void keepMine();

    /// It was the run's file number `index`, and read so. With none, it had no part in the run.
    void markAsRun(std::optional<std::uint32_t> index, std::string text);
    std::optional<std::uint32_t> indexInRun() const { return indexInRun_; }
    /// From the lines that were run to those in the editor.
    const LineMap& lineMap() const;
    /// While typing stays within a line the map is left as it is, and this brings it up to date.
    void remapLines() { map_.reset(); }

    std::function<void()> edited = [] {};

private:
    /// A file that is replaced by renaming may keep its size and its time of writing, but not all three.
    using Stamp = std::tuple<QDateTime, QDateTime, qint64>;

    Stamp stampOnDisk() const;

    SourceEditor editor_;
    QString name_;
    std::string settled_;
    SavedForm form_;
    std::optional<Stamp> stamp_;
    std::optional<std::string> theirs_;
    bool isMissing_ = false;
    std::string whyUnreadable_;
    std::optional<std::uint32_t> indexInRun_;
    std::string textAsRun_;
    std::uint32_t lineCount_ = 0;
    /// These two are worked out when they are asked for, so that a key costs the same in any file.
    mutable std::optional<std::string> text_;
    mutable std::optional<LineMap> map_;
};

}  // namespace gclab::ui
