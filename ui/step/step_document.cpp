#include "ui/step/step_document.h"

#include <QFileInfo>
#include <algorithm>
#include <exception>
#include <utility>

#include "core/files/saved_file.h"
#include "core/files/source_reader.h"
#include "ui/charts/wording.h"
#include "ui/dialogs.h"
#include "ui/playback.h"
#include "ui/step/setups.h"

namespace gclab::ui {
namespace {

bool isSourceName(const QString& path) {
    return path.endsWith(".cs", Qt::CaseInsensitive);
}

bool isMomentName(const QString& path) {
    return hasSavedFileName(path.toStdString());
}

/// None if it cannot be read.
std::optional<DiskText> sourceOnDisk(const QString& path) {
    try {
        return readDiskText(path);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

StepSession::Files sourcesAt(const QStringList& paths) {
    StepSession::Files files;
    for (const QString& path : paths)
        files.push_back(readSource(path.toStdString()));
    return files;
}

/// The C# file that its source was opened from, or empty.
QString originOf(const SavedMoment& moment) {
    const StepSession::Files& files = moment.sides.front().request.workload.files;
    const QString name = QString::fromStdString(files.front().name);
    return files.size() == 1 && isSourceName(name) && QFileInfo{name}.isAbsolute() ? name : QString{};
}

bool holdsMoment(const std::string& path) {
    try {
        return hasSavedFileName(path) && openSavedFile(path).moment;
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

bool namesLesson(const std::string& name) {
    return isLessonName(name) && findBuiltInWorkload(name) == nullptr;
}

StepDocument::StepDocument(QWidget& page, StepSession& session, std::function<void()> showPage)
    : page_{page}, session_{session}, showPage_{std::move(showPage)}, settled_{session.draft()} {}

bool StepDocument::isModified() const {
    return !haveSameSource({.files = session_.draft()}, {.files = settled_});
}

std::optional<SavedMoment> StepDocument::unsavedMoment() const {
    return isModified() ? std::optional{session_.moment()} : std::nullopt;
}

QString StepDocument::name() const {
    if (!path_.isEmpty())
        return QFileInfo{path_}.fileName();
    const Lesson* lesson = session_.lesson();
    return QFileInfo{textOf(lesson ? lesson->name : session_.sides().front().request.workload.name)}
        .fileName();
}

bool StepDocument::takes(const QStringList& paths) const {
    const std::string first = paths.front().toStdString();
    return (paths.size() == 1 && (namesLesson(first) || holdsMoment(first))) ||
           (page_.isVisible() && std::ranges::none_of(paths, isMomentName));
}

void StepDocument::open(const QStringList& paths) {
    const std::string first = paths.front().toStdString();
    const bool alone = paths.size() == 1;
    const QString path = QFileInfo{paths.front()}.absoluteFilePath();
    const auto read = [=, this] {
        if (alone && namesLesson(first)) {
            session_.open(openLesson(first));
        } else if (isMomentName(path)) {
            session_.open(openSavedFile(first).moment.value());
        } else {
            session_.open(classroomRequest(sourcesAt(paths)));
            session_.run();
        }
        if (alone && QFileInfo{path}.isFile())
            used(path);
    };
    replaceWith(read, alone && (isSourceName(path) || isMomentName(path)) ? path : QString{});
}

void StepDocument::open(const Lesson& lesson) {
    replaceWith([this, lesson] { session_.open(lesson); });
}

void StepDocument::open(const RunRequest& request) {
    replaceWith([this, request] {
        if (request.workload.files.empty())
            throw FileError{"The Live page has no program: its files could not be read."};
        settingsFor(request);
        session_.open(request);
    });
}

void StepDocument::restore(const SavedMoment& moment, const Then& then) {
    replaceWith([this, moment] { session_.restore(moment); }, originOf(moment),
                [this, then] {
                    settled_.clear();
                    then();
                });
}

void StepDocument::startNewProgram() {
    open(classroomRequest(exampleProgram()));
}

void StepDocument::catchUp(const RunRequest& request) {
    if (std::exchange(isBehind_, false) && !isModified() && session_.lesson() == nullptr &&
        !request.workload.isLogged)
        open(request);
}

void StepDocument::replaceWith(const Then& replace, const QString& path, const Then& then) {
    isBehind_ = false;
    settle([this, replace, path, then] {
        try {
            replace();
        } catch (const std::exception& error) {
            showError(*page_.window(), textOf(error.what()));
            return;
        }
        settled_ = session_.draft();
        onDisk_ = isSourceName(path) ? sourceOnDisk(path) : std::nullopt;
        // In any other encoding it was not read faithfully, and saving over it would lose characters.
        const bool isUnicode = onDisk_ && onDisk_->form.encoding != QStringConverter::Latin1;
        path_ = isSourceName(path) && !isUnicode ? QString{} : path;
        then();
        showPage_();
    });
}

void StepDocument::showScreen(std::size_t screen) {
    inLesson([this, screen] { session_.showScreen(screen); });
}

void StepDocument::advanceLesson() {
    inLesson([this] { session_.advanceLesson(); });
}

void StepDocument::inLesson(const Then& move) {
    if (!session_.lesson())
        return;
    if (haveSameSource({.files = session_.draft()}, session_.lesson()->sides.front().request.workload))
        move();
    else
        replaceWith(move);
}

void StepDocument::settle(const Then& then) {
    if (!isModified()) {
        then();
        return;
    }
    showPage_();
    askAboutUnsavedWork(
        *page_.window(), "Save your changes to the program first?", [this, then] { save(then); }, then);
}

bool StepDocument::hasChangedOnDisk() const {
    if (!isSourceName(path_) || !QFileInfo::exists(path_))
        return false;
    const std::optional<DiskText> now = sourceOnDisk(path_);
    return !now || now->text != onDisk_->text;
}

void StepDocument::save(const Then& then) {
    // Nobody was watching the file of restored source, so the user confirms that it is to be replaced.
    if (path_.isEmpty() || settled_.empty())
        saveAs(then);
    else if (hasChangedOnDisk())
        showError(*page_.window(), name() +
                                       " was not saved, because it has changed on disk since it was opened "
                                       "here. Use Save As to replace it, or to keep both.");
    else if (write(path_))
        then();
}

void StepDocument::saveAs(const Then& then) {
    QStringList kinds{"This moment: source, settings and step (*.gclab)"};
    if (session_.draft().size() == 1)
        kinds << "The source alone (*.cs)";
    const QString suggestion = path_.isEmpty() ? QFileInfo{name()}.completeBaseName() + ".gclab" : path_;
    askWhereToWrite(*page_.window(), "Save the moment or its source", suggestion, kinds,
                    [this, then](const QString& path) {
                        if (write(path))
                            then();
                    });
}

bool StepDocument::write(const QString& path) {
    try {
        if (isMomentName(path)) {
            gclab::save({.moment = session_.moment()}, path.toStdString());
        } else if (isSourceName(path) && session_.draft().size() == 1) {
            const DiskText source{session_.draft().front().text, path == path_ ? onDisk_->form : SavedForm{}};
            writeDiskText(path, source);
            onDisk_ = source;
        } else {
            throw FileError{
                path.toStdString() +
                " was not saved: its name must end in .gclab or, for a program of one file, in .cs."};
        }
    } catch (const std::exception& error) {
        showError(*page_.window(), textOf(error.what()));
        return false;
    }
    settled_ = session_.draft();
    path_ = path;
    used(path);
    return true;
}

}  // namespace gclab::ui
