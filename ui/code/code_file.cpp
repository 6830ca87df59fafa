#include "ui/code/code_file.h"

#include <QFileInfo>
#include <utility>

#include "core/files/file_error.h"

namespace gclab::ui {

DiskText readToEdit(const QString& path) {
    if (const QFileInfo file{path}; file.exists() && !file.isFile())
        throw FileError{"Cannot edit '" + path.toStdString() + "': it is not an ordinary file."};
    return readDiskText(path);
}

CodeFile::CodeFile(const Look& look, const FileDraft& draft)
    : editor_{look}, name_{draft.name}, settled_{draft.settled} {
    editor_.restyle();
    editor_.setText(settled_);
    editor_.tools().replaceText(draft.text);
    lineCount_ = editor_.tools().lineCount();
    editor_.edited = [this] {
        text_.reset();
        if (const std::uint32_t lines = editor_.tools().lineCount();
            std::exchange(lineCount_, lines) != lines)
            remapLines();
        edited();
    };
    lookAtDisk();
}

const std::string& CodeFile::text() const {
    if (!text_)
        text_ = editor_.text();
    return *text_;
}

QString CodeFile::shortName() const {
    return QFileInfo{name_}.fileName();
}

bool CodeFile::hasPath() const {
    return QFileInfo{name_}.isAbsolute();
}

CodeFile::Stamp CodeFile::stampOnDisk() const {
    const QFileInfo file{name_};
    return {file.lastModified(), file.metadataChangeTime(), file.size()};
}

void CodeFile::saveTo(const QString& path) {
    if (path == name_) {
        stamp_.reset();
        lookAtDisk();
        if (isInConflict())
            throw FileError{shortName().toStdString() +
                            " was not saved, because it has changed on disk. First choose, above the editor, "
                            "which text to keep, or save yours under another name."};
        if (!whyUnreadable_.empty())
            throw FileError{whyUnreadable_ + " So it was not replaced: save yours under another name."};
    }
    writeDiskText(path, {text(), form_});
    name_ = path;
    settled_ = text();
    theirs_.reset();
    stamp_.reset();
    isMissing_ = false;
    whyUnreadable_.clear();
}

void CodeFile::lookAtDisk() {
    if (!hasPath())
        return;
    if (const Stamp stamp = stampOnDisk(); std::exchange(stamp_, stamp) == stamp)
        return;
    theirs_.reset();
    whyUnreadable_.clear();
    try {
        DiskText disk = readToEdit(name_);
        isMissing_ = false;
        form_ = disk.form;
        if (disk.text != settled_)
            theirs_ = std::move(disk.text);
    } catch (const FileError& error) {
        isMissing_ = true;
        if (QFileInfo::exists(name_))
            whyUnreadable_ = error.what();
    }
    if (theirs_ && (!isModified() || theirs_ == text()))
        takeTheirs();
}

void CodeFile::takeTheirs() {
    keepMine();
    editor_.tools().replaceText(settled_);
}

void CodeFile::keepMine() {
    if (!theirs_)
        return;
    settled_ = *std::exchange(theirs_, std::nullopt);
    edited();
}

void CodeFile::markAsRun(std::optional<std::uint32_t> index, std::string text) {
    indexInRun_ = index;
    textAsRun_ = std::move(text);
    remapLines();
}

const LineMap& CodeFile::lineMap() const {
    if (!map_)
        map_ = indexInRun_ ? LineMap{textAsRun_, text()} : LineMap{};
    return *map_;
}

}  // namespace gclab::ui
