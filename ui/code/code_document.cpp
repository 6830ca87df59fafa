#include "ui/code/code_document.h"

#include <QFileInfo>
#include <algorithm>
#include <chrono>
#include <exception>
#include <utility>

#include "core/files/saved_file.h"
#include "ui/charts/wording.h"
#include "ui/code/templates.h"
#include "ui/dialogs.h"
#include "ui/step/step_document.h"

namespace gclab::ui {
namespace {

/// Asking, unlike being told, also works after a rename and on a network drive.
constexpr std::chrono::milliseconds diskInterval{500};

FileDraft draftOnDisk(const QString& path) {
    const std::string text = readToEdit(path).text;
    return {QFileInfo{path}.absoluteFilePath(), text, text};
}

std::vector<FileDraft> draftsOf(const Workload& workload, bool fromDisk) {
    std::vector<FileDraft> drafts;
    for (const language::SourceFile& file : workload.files) {
        const QFileInfo place{textOf(file.name)};
        const QString name = place.fileName().isEmpty() ? "Program.cs" : place.fileName();
        drafts.push_back({fromDisk ? place.absoluteFilePath() : name, file.text, file.text});
    }
    return drafts;
}

}  // namespace

CodeDocument::CodeDocument(QWidget& page, const Look& look, std::function<void()> showPage)
    : page_{page}, look_{look}, showPage_{std::move(showPage)} {
    copyTimer_.setSingleShot(true);
    copyTimer_.setInterval(copyDelay);
    copyTimer_.callOnTimeout([this] { copyUnsavedText(); });
    diskTimer_.callOnTimeout([this] { lookAtDisk(); });
    diskTimer_.start(diskInterval);
    install(draftsOf(programTemplates.front().workload(), false));
}

void CodeDocument::setCurrent(std::size_t index) {
    if (index < files_.size() && std::exchange(current_, index) != index)
        listChanged();
}

std::vector<language::SourceFile> CodeDocument::sources() const {
    std::vector<language::SourceFile> sources;
    for (const auto& file : files_)
        sources.push_back({file->name().toStdString(), file->text()});
    return sources;
}

bool CodeDocument::holds(const Workload& workload) const {
    return std::ranges::equal(files_, workload.files, {}, &CodeFile::text, &language::SourceFile::text);
}

// A copy of a program has names of its own, and files may be closed or added while a run starts.
void CodeDocument::markAsRun(const Workload& workload) {
    for (const auto& file : files_)
        file->markAsRun(std::nullopt, {});
    const bool isSame = holds(workload);
    for (std::uint32_t index = 0; index < workload.files.size(); ++index) {
        const language::SourceFile& source = workload.files[index];
        const auto file =
            isSame ? files_.begin() + index
                   : std::ranges::find(files_, QString::fromStdString(source.name), &CodeFile::name);
        if (file != files_.end())
            (*file)->markAsRun(index, source.text);
    }
}

bool CodeDocument::isModified() const {
    return std::ranges::any_of(files_, &CodeFile::isModified);
}

bool CodeDocument::takes(const QStringList& paths) const {
    return page_.isVisible() && std::ranges::none_of(paths, [](const QString& path) {
               return hasSavedFileName(path.toStdString()) || namesLesson(path.toStdString());
           });
}

bool CodeDocument::attempt(const Then& act) {
    try {
        act();
        return true;
    } catch (const std::exception& error) {
        showError(*page_.window(), textOf(error.what()));
        return false;
    }
}

void CodeDocument::open(const QStringList& paths) {
    settle([this, paths] {
        attempt([&] {
            std::vector<FileDraft> drafts;
            for (const QString& path : paths) {
                if (std::ranges::count(drafts, QFileInfo{path}.absoluteFilePath(), &FileDraft::name) == 0)
                    drafts.push_back(draftOnDisk(path));
            }
            install(drafts);
            if (drafts.size() == 1)
                used(drafts.front().name);
        });
    });
}

void CodeDocument::open(const Workload& workload, bool fromDisk, const Then& then) {
    settle([this, drafts = draftsOf(workload, fromDisk), then] {
        install(drafts);
        showPage_();
        then();
    });
}

void CodeDocument::install(const std::vector<FileDraft>& drafts) {
    // The old editors last until the page has let go of them.
    const Files old = std::exchange(files_, {});
    for (const FileDraft& draft : drafts)
        append(draft);
    current_ =
        static_cast<std::size_t>(std::ranges::find_if(files_, &CodeFile::isModified) - files_.begin()) %
        files_.size();
    listChanged();
    replaced();
    noteEdit();
}

void CodeDocument::append(const FileDraft& draft) {
    files_.push_back(std::make_unique<CodeFile>(look_, draft));
    files_.back()->edited = [this] { noteEdit(); };
    current_ = files_.size() - 1;
}

void CodeDocument::noteEdit() {
    if (!copyTimer_.isActive())
        copyTimer_.start();
    edited();
}

void CodeDocument::addNewFile() {
    QString name;
    for (std::size_t number = files_.size() + 1;
         name.isEmpty() || std::ranges::count(files_, name, &CodeFile::shortName) > 0; ++number)
        name = QString{"File%1.cs"}.arg(number);
    append({name, {}, {}});
    listChanged();
    noteEdit();
}

CodeFile* CodeDocument::fileAt(const QString& path) const {
    const auto found = std::ranges::find_if(files_, [&](const auto& file) {
        return file->hasPath() && (file->name() == path ||
                                   (QFileInfo::exists(path) && QFileInfo{file->name()} == QFileInfo{path}));
    });
    return found == files_.end() ? nullptr : found->get();
}

void CodeDocument::addFiles(const QStringList& paths) {
    attempt([&] {
        for (const QString& path : paths) {
            if (!fileAt(path))
                append(draftOnDisk(path));
        }
    });
    listChanged();
    noteEdit();
}

void CodeDocument::closeCurrent() {
    if (files_.size() == 1)
        return;
    const Then close = [this, index = current_] {
        const std::unique_ptr<CodeFile> closed = std::move(files_.at(index));
        std::erase(files_, nullptr);
        current_ = std::min(index, files_.size() - 1);
        listChanged();
        noteEdit();
    };
    if (current().isModified())
        askAboutUnsavedWork(
            *page_.window(), "Save your changes to " + current().shortName() + " first?",
            [this, close] { saveFile(current(), close); }, close);
    else
        close();
}

void CodeDocument::settle(const Then& then) {
    lookAtDisk();
    QStringList names;
    for (const auto& file : files_) {
        if (file->isModified())
            names << file->shortName();
    }
    if (names.isEmpty()) {
        then();
        return;
    }
    showPage_();
    askAboutUnsavedWork(
        *page_.window(), "Save your changes to " + names.join(", ") + " first?",
        [this, then] { saveEach(&CodeFile::isModified, then); }, then);
}

// Another file that has gone from the disk, and has no edits, may have been deleted on purpose.
void CodeDocument::save(const Then& then) {
    const Then saveOthers = [this, then] { saveEach(&CodeFile::hasEdits, then); };
    if (current().hasPath() && !current().isModified())
        saveOthers();
    else
        saveFile(current(), saveOthers);
}

void CodeDocument::saveEach(bool (CodeFile::*isDue)() const, const Then& then) {
    const auto next = std::ranges::find_if(files_, isDue);
    if (next == files_.end())
        then();
    else
        saveFile(**next, [this, isDue, then] { saveEach(isDue, then); });
}

void CodeDocument::saveAs(const Then& then) {
    askForPath(current(), then);
}

void CodeDocument::saveFile(CodeFile& file, const Then& then) {
    if (!file.hasPath())
        askForPath(file, then);
    else if (write(file, file.name()))
        then();
}

void CodeDocument::askForPath(CodeFile& file, const Then& then) {
    const auto placed = std::ranges::find_if(files_, &CodeFile::hasPath);
    const QDir folder = placed == files_.end() ? QDir{} : QFileInfo{(*placed)->name()}.dir();
    askWhereToWrite(*page_.window(), "Save " + file.shortName(), folder.absoluteFilePath(file.name()),
                    {"C# source (*.cs)"}, [this, &file, then](const QString& path) {
                        // Once this dialog has gone, since another may follow it.
                        if (write(file, path))
                            QTimer::singleShot(0, &page_, then);
                    });
}

bool CodeDocument::write(CodeFile& file, const QString& path) {
    return attempt([&] {
        if (const CodeFile* other = fileAt(path); other != nullptr && other != &file)
            throw FileError{path.toStdString() + " was not replaced: it is another file of this program."};
        if (hasSavedFileName(path.toStdString()))
            throw FileError{path.toStdString() + " was not saved: a name that ends so is for saved runs."};
        file.saveTo(path);
        used(path);
        listChanged();
        noteEdit();
    });
}

void CodeDocument::lookAtDisk() {
    for (const auto& file : files_) {
        const bool wasMissing = file->isMissing();
        file->lookAtDisk();
        if (file->isMissing() != wasMissing)
            noteEdit();
    }
}

void CodeDocument::keepUnsavedTextIn(const QString& folder) {
    recovery_.emplace(folder).findLeftover();
}

void CodeDocument::copyUnsavedText() {
    if (!recovery_)
        return;
    CopyOfFiles copy;
    for (const auto& file : files_)
        copy.files.push_back(file->draft());
    recovery_->keep(isModified() ? std::optional{std::move(copy)} : std::nullopt);
}

std::optional<Notice> CodeDocument::noticeOfRecovery() {
    return recovery_ ? recovery_->notice([this] { restoreLeftover(); }) : std::nullopt;
}

void CodeDocument::restoreLeftover() {
    if (!hasLeftover())
        return;
    settle([this] {
        install(recovery_->leftover()->files);
        recovery_->adoptLeftover();
    });
}

}  // namespace gclab::ui
