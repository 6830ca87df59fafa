#pragma once

#include <QStringList>
#include <QWidget>
#include <functional>
#include <optional>

#include "core/files/disk_text.h"
#include "ui/page_role.h"
#include "ui/step/step_session.h"

namespace gclab::ui {

/// The Step page's files. Edited source is work, and nothing takes its place without asking. It is saved as
/// C#, or with all else as a moment. Whatever fails is said in a dialog.
class StepDocument : public Work {
public:
    /// `showPage` brings the Step page to the front.
    StepDocument(QWidget& page, StepSession& session, std::function<void()> showPage);

    /// Whether these are for this page: a lesson or a moment always is, and C# is while the page is on show.
    bool takes(const QStringList& paths) const;
    /// A lesson, a saved moment, or C# files.
    void open(const QStringList& paths);
    void open(const Lesson& lesson);
    void open(const RunRequest& request);
    /// Opens it as work that has yet to be saved. `then` is called only if it did open.
    void restore(const SavedMoment& moment, const Then& then);
    void startNewProgram();
    void showPage() const { showPage_(); }
    /// Has `catchUp` open the window's program, unless something else is opened first.
    void fallBehind() { isBehind_ = true; }
    /// A lesson, or edited source, stays.
    void catchUp(const RunRequest& request);
    /// These two give up an edited source for the lesson's own, once the user agrees.
    void showScreen(std::size_t screen);
    void advanceLesson();

    void save(const Then& then = [] {}) override;
    void saveAs(const Then& then = [] {}) override;
    void settle(const Then& then) override;

    bool isModified() const override;
    /// None unless the source is modified.
    std::optional<SavedMoment> unsavedMoment() const;
    QString name() const override;

    /// Told of each file that is opened or saved.
    std::function<void(const QString&)> used = [](const QString&) {};

private:
    /// `replace` may throw. Afterwards the work belongs to `path`, which may be empty.
    void replaceWith(
        const Then& replace, const QString& path = {}, const Then& then = [] {});
    void inLesson(const Then& move);
    bool hasChangedOnDisk() const;
    bool write(const QString& path);

    QWidget& page_;
    StepSession& session_;
    std::function<void()> showPage_;
    QString path_;
    /// What `path_` held when it was last read or written, if it is C#.
    std::optional<DiskText> onDisk_;
    /// The source as it was last opened or saved. Empty if it was restored, and not saved since.
    StepSession::Files settled_;
    bool isBehind_ = false;
};

/// Whether it names a lesson. A built-in workload of the same name comes first.
bool namesLesson(const std::string& name);

}  // namespace gclab::ui
