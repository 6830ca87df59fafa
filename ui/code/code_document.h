#pragma once

#include <QStringList>
#include <QTimer>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/simulation/workload.h"
#include "ui/page_role.h"
#include "ui/recovery.h"

namespace gclab::ui {

/// The files of the Code page's program. Nothing takes the place of edited text without asking, and whatever
/// fails is said in a dialog.
class CodeDocument : public Work {
public:
    using Files = std::vector<std::unique_ptr<CodeFile>>;

    /// Starts with the first template. `showPage` brings the Code page to the front.
    CodeDocument(QWidget& page, const Look& look, std::function<void()> showPage);

    /// There is always at least one.
    const Files& files() const { return files_; }
    CodeFile& current() const { return *files_[current_]; }
    std::size_t currentIndex() const { return current_; }
    void setCurrent(std::size_t index);
    std::vector<language::SourceFile> sources() const;
    /// Whether the editors hold just this text.
    bool holds(const Workload& workload) const;
    /// Tells each file which of the workload's it was, if any.
    void markAsRun(const Workload& workload);

    /// C# is for this page while it is on show.
    bool takes(const QStringList& paths) const;
    void open(const QStringList& paths);
    /// A file is tied to the disk only if `fromDisk`: otherwise it is a copy, which has yet to be saved.
    void open(
        const Workload& workload, bool fromDisk = false, const Then& then = [] {});
    void addNewFile();
    void addFiles(const QStringList& paths);
    /// Leaves it out of the program. The last one stays.
    void closeCurrent();

    /// Every file that has edits, and the current one.
    void save(const Then& then = [] {}) override;
    void saveAs(const Then& then = [] {}) override;
    void saveFile(CodeFile& file, const Then& then);
    void askForPath(CodeFile& file, const Then& then);
    void settle(const Then& then) override;

    /// From now on edits are copied to this folder, and what a crash left there is offered back.
    void keepUnsavedTextIn(const QString& folder);
    bool hasLeftover() const { return recovery_ && recovery_->leftover() != nullptr; }
    std::optional<Notice> noticeOfRecovery();
    void lookAtDisk();

    bool isModified() const override;
    QString name() const override { return current().name(); }

    /// Told of each file that is opened or saved.
    std::function<void(const QString&)> used = [](const QString&) {};
    /// Another program altogether.
    std::function<void()> replaced = [] {};
    /// The files, their names, or which is the current one.
    std::function<void()> listChanged = [] {};
    /// The program's text.
    std::function<void()> edited = [] {};

private:
    /// Says what it throws.
    bool attempt(const Then& act);
    void install(const std::vector<FileDraft>& drafts);
    void append(const FileDraft& draft);
    void noteEdit();
    CodeFile* fileAt(const QString& path) const;
    bool write(CodeFile& file, const QString& path);
    void saveEach(bool (CodeFile::*isDue)() const, const Then& then);
    void copyUnsavedText();
    void restoreLeftover();

    QWidget& page_;
    const Look& look_;
    std::function<void()> showPage_;
    Files files_;
    std::size_t current_ = 0;
    std::optional<Recovery<CopyOfFiles>> recovery_;
    QTimer copyTimer_;
    QTimer diskTimer_;
};

}  // namespace gclab::ui
