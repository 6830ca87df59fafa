#pragma once

#include <QStringList>
#include <QWidget>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "ui/code/code_document.h"
#include "ui/logs/log_session.h"
#include "ui/page_role.h"
#include "ui/page_switch.h"
#include "ui/playback.h"
#include "ui/step/step_document.h"
#include "ui/tune/tune_page.h"

namespace gclab::ui {

/// The user's work and its `.gclab` file. Work is the kept runs and the Tune page's results: a run that is
/// merely playing can be had again, so it is saved but never asked about. Whatever fails is said in a dialog.
class Document : public Work {
public:
    static constexpr qsizetype mostRecentFiles = 9;
    /// The files of one log are one recent entry.
    static constexpr QChar betweenFiles{u'\n'};

    Document(QWidget& window, Playback& playback, LogSession& logs, TunePage& tune, StepDocument& steps,
             CodeDocument& code, std::function<void(WindowPage)> showPage);

    /// Plays C# files. Saved files take the place of the present work, and several make one comparison.
    /// Lessons and moments are handed to the Step page, as C# is while that is on show.
    /// GC logs are told by what is in them.
    void open(const QStringList& paths);
    /// Reads the files as one log, whatever they are, and then predicts any settings.
    void openLogs(const QStringList& paths, std::vector<Assignment> settings = {});
    void save(const Then& then = [] {}) override;
    void saveAs(const Then& then = [] {}) override;
    void settle(const Then& then) override;

    /// The Step page has files of its own.
    StepDocument& steps() { return steps_; }
    /// And so has the Code page.
    CodeDocument& code() { return code_; }

    bool isModified() const override;
    QString name() const override;
    /// Empty until the work has a file, and while another program is on show: saving that would replace a run
    /// that is nowhere else.
    QString path() const;

    /// The latest first.
    const QStringList& recentFiles() const { return recent_; }
    void setRecentFiles(const QStringList& paths);
    std::function<void()> recentFilesChanged = [] {};

private:
    using Version = std::pair<std::uint64_t, std::uint64_t>;

    Version version() const { return {playback_.kept().edits(), tune_.revision()}; }
    SavedFile contents() const;
    void read(const QStringList& paths);
    void install(SavedFile file);
    bool write(const QString& path);
    void setPath(const QString& path);
    void remember(const QStringList& paths);

    QWidget& window_;
    Playback& playback_;
    LogSession& logs_;
    TunePage& tune_;
    StepDocument& steps_;
    CodeDocument& code_;
    std::function<void(WindowPage)> showPage_;
    QString path_;
    /// What was on show when the file was last opened or saved.
    Workload program_;
    QStringList recent_;
    Version settled_;
};

}  // namespace gclab::ui
