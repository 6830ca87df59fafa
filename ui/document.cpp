#include "ui/document.h"

#include <QFileInfo>
#include <algorithm>
#include <exception>
#include <string>
#include <vector>

#include "core/files/logs/input_kind.h"
#include "ui/charts/chart_exhibit.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/dialogs.h"

namespace gclab::ui {
namespace {

/// Throws FileError, also for settings that could not be shown or run again.
SavedFile readRunnable(const std::string& path) {
    SavedFile file = openSavedFile(path);
    if (file.moment)
        throw FileError{path + " holds a moment of the Step page. Open it by itself."};
    try {
        for (const SavedRun& run : file.runs)
            settingsFor(run.request);
        for (const SavedTuning& study : file.studies)
            settingsFor(study.base);
    } catch (const SettingError& error) {
        throw FileError{path + " has a setting that this gclab does not allow. " + error.what()};
    }
    return file;
}

}  // namespace

Document::Document(QWidget& window, Playback& playback, LogSession& logs, TunePage& tune, StepDocument& steps,
                   CodeDocument& code, std::function<void(WindowPage)> showPage)
    : window_{window},
      playback_{playback},
      logs_{logs},
      tune_{tune},
      steps_{steps},
      code_{code},
      showPage_{std::move(showPage)},
      settled_{version()} {
    code_.used = steps_.used = [this](const QString& path) { remember({path}); };
    logs_.opened = [this](const QStringList& paths) { remember(paths); };
}

bool Document::isModified() const {
    const bool hasWork = !playback_.kept().entries().empty() || !tune_.results().empty();
    return hasWork && version() != settled_;
}

void Document::open(const QStringList& paths) {
    std::vector<std::string> names;
    for (const QString& path : paths)
        names.push_back(path.toStdString());
    if (names.empty())
        return;
    if (std::ranges::count(names, InputKind::Log, inputKindOf) > 0 && !namesLesson(names.front())) {
        openLogs(paths);
        return;
    }
    logs_.cancel();
    if (steps_.takes(paths)) {
        steps_.open(paths);
    } else if (code_.takes(paths)) {
        code_.open(paths);
    } else if (std::ranges::all_of(names, hasSavedFileName)) {
        settle([this, paths] { read(paths); });
    } else if (std::ranges::any_of(names, hasSavedFileName)) {
        showError(window_, "Open either C# files or saved runs, but not both at once.");
    } else {
        playback_.open(names);
        if (paths.size() == 1 && QFileInfo{paths.front()}.isFile())
            remember(paths);
    }
}

void Document::openLogs(const QStringList& paths, std::vector<Assignment> settings) {
    showPage_(WindowPage::Live);
    logs_.open(paths, std::move(settings));
}

void Document::read(const QStringList& paths) {
    try {
        SavedFile all;
        for (const QString& path : paths)
            all.add(readRunnable(path.toStdString()));
        install(std::move(all));
    } catch (const std::exception& error) {
        showError(window_, textOf(error.what()));
        return;
    }
    settled_ = version();
    setPath(paths.size() == 1 ? QFileInfo{paths.front()}.absoluteFilePath() : QString{});
    for (const QString& path : paths)
        remember({path});
}

void Document::install(SavedFile file) {
    if (!TunePage::hasRoomFor(file.studies))
        throw FileError{
            "Only one sweep, one search of each kind and one set of advice can be open at a time."};
    // Every run is kept, so that saving after a rerun loses none of them.
    KeptRuns& kept = playback_.kept();
    kept.clear();
    const QStringList names = namesOf(file.runs);
    for (qsizetype run = 0; run < names.size(); ++run) {
        file.runs[run].name = names[run].toStdString();
        kept.add(file.runs[run]);
    }
    if (names.size() == 1)
        kept.setCompared(0, false);

    if (file.runs.empty())
        playback_.playSaved(file.studies.at(0).base);
    else
        playback_.show(file.runs.front());
    // The log behind a prediction is its ghost.
    for (std::size_t run = 0; run < file.runs.size(); ++run) {
        if (file.runs[run].timeline.get() == playback_.previous())
            kept.setCompared(run, false);
    }
    showPage_(!file.studies.empty() && file.runs.size() <= 1 ? WindowPage::Tune : WindowPage::Live);
    tune_.restore(file.studies);
}

SavedFile Document::contents() const {
    SavedFile file;
    if (playback_.canKeep())
        file.runs.push_back(playback_.stillRun());
    for (const KeptRuns::Entry& entry : playback_.kept().entries())
        file.runs.push_back(entry.run);
    // With its log, a prediction can be taken further another day.
    if (const WhatIf& whatIf = playback_.whatIf(); originOf(playback_.timeline()) == Origin::Prediction &&
                                                   whatIf.log() &&
                                                   !playback_.kept().find(*whatIf.fittedLog().timeline))
        file.runs.push_back(whatIf.fittedLog());
    for (const SavedTuning* study : tune_.results())
        file.studies.push_back(*study);
    return file;
}

void Document::save(const Then& then) {
    if (path().isEmpty())
        saveAs(then);
    else if (write(path_))
        then();
}

void Document::saveAs(const Then& then) {
    const QString stem = QFileInfo{textOf(playback_.request().workload.name)}.completeBaseName();
    askWhereToSave(window_, path().isEmpty() ? stem + ".gclab" : path_, [this, then](const QString& path) {
        if (write(path))
            then();
    });
}

bool Document::write(const QString& path) {
    try {
        const SavedFile file = contents();
        if (file.runs.empty() && file.studies.empty())
            throw FileError{"There is nothing to save: no run has started."};
        // Any other name might be the user's program, and would not open again.
        if (!hasSavedFileName(path.toStdString()))
            throw FileError{path.toStdString() + " was not saved: its name must end in .gclab."};
        gclab::save(file, path.toStdString());
    } catch (const std::exception& error) {
        showError(window_, textOf(error.what()));
        return false;
    }
    settled_ = version();
    setPath(path);
    remember({path});
    return true;
}

void Document::settle(const Then& then) {
    if (isModified())
        askAboutUnsavedWork(
            window_, "Save the kept runs and tuning results first?", [this, then] { save(then); }, then);
    else
        then();
}

QString Document::path() const {
    return haveSameSource(program_, playback_.request().workload) ? path_ : QString{};
}

QString Document::name() const {
    return path().isEmpty() ? textOf(playback_.request().workload.name) : path();
}

void Document::setPath(const QString& path) {
    path_ = path;
    program_ = playback_.request().workload;
}

void Document::setRecentFiles(const QStringList& paths) {
    recent_ = paths;
    recent_.removeDuplicates();
    recent_ = recent_.mid(0, mostRecentFiles);
    recentFilesChanged();
}

void Document::remember(const QStringList& paths) {
    QStringList whole;
    for (const QString& path : paths)
        whole << QFileInfo{path}.absoluteFilePath();
    setRecentFiles(QStringList{whole.join(betweenFiles)} + recent_);
}

}  // namespace gclab::ui
