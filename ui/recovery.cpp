#include "ui/recovery.h"

#include <QFileInfo>
#include <QLocale>
#include <QUuid>
#include <utility>

#include "core/files/file_error.h"
#include "ui/charts/wording.h"

namespace gclab::ui {

template <class Copy>
Recovery<Copy>::Recovery(const QString& folder) : folder_{folder} {
    folder_.mkpath(".");
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QString path = folder_.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + Copy::suffix);
    own_ = claim(path).value_or(Claim{path, nullptr});
}

template <class Copy>
Recovery<Copy>::~Recovery() {
    removeOwnCopy();
}

template <class Copy>
void Recovery<Copy>::removeOwnCopy() {
    writer_.emplace();  // Waits for any write that is under way.
    QFile::remove(own_.path);
}

template <class Copy>
auto Recovery<Copy>::claim(const QString& path) -> std::optional<Claim> {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);  // A lock is stale when its process is gone, and never by its age.
    if (!lock->tryLock())
        return std::nullopt;
    return Claim{path, std::move(lock)};
}

template <class Copy>
void Recovery<Copy>::keep(std::optional<Copy> copy) {
    writer_->start([this, path = own_.path, copy = std::move(copy)](const std::stop_token&) {
        QString failure;
        try {
            if (copy)
                copy->write(path);
            else
                QFile::remove(path);
        } catch (const FileError& error) {
            // The message ends with its cause. The copy's name would mean nothing to the user.
            failure = QString{"Unsaved text would not survive a crash: %1 Its copy goes in %2."}.arg(
                QString{error.what()}.section(": ", -1), QFileInfo{path}.path());
        }
        return [this, failure] { failure_ = failure; };
    });
}

template <class Copy>
void Recovery<Copy>::findLeftover() {
    leftover_.reset();
    offered_ = {};
    const QString pattern = QString{"*"} + Copy::suffix;
    // A window that had nothing unsaved leaves only its lock, which goes when it is taken and let go.
    for (const QString& lock : folder_.entryList({pattern + ".lock"}, QDir::Files))
        claim(folder_.filePath(lock.chopped(5)));
    for (const QFileInfo& file : folder_.entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        std::optional<Claim> claimed = claim(file.filePath());
        leftover_ = claimed ? Copy::read(file.filePath()) : std::nullopt;
        if (leftover_) {
            offered_ = std::move(*claimed);
            leftAt_ = file.lastModified();
            return;
        }
    }
}

template <class Copy>
void Recovery<Copy>::adoptLeftover() {
    removeOwnCopy();
    own_ = std::move(offered_);
    sinceAnswer_.start();
    findLeftover();
}

template <class Copy>
void Recovery<Copy>::discardLeftover() {
    // This cannot be undone, and a key that was pressed twice must not delete a leftover unseen.
    constexpr std::chrono::milliseconds readingTime{1000};
    if (sinceAnswer_.isValid() && !sinceAnswer_.hasExpired(readingTime.count()))
        return;
    QFile::remove(offered_.path);
    sinceAnswer_.start();
    findLeftover();
}

template <class Copy>
std::optional<Notice> Recovery<Copy>::notice(std::function<void()> restore) {
    if (!leftover_)
        return hasFailed() ? std::optional{Notice{failure_, Notice::Tone::Error}} : std::nullopt;
    QStringList names = leftover_->names();
    for (QString& name : names)
        name = QFileInfo{name}.fileName();
    const QString offer =
        QString{sinceAnswer_.isValid() ? "An earlier crash left other unsaved text, in %1 (%2)."
                                       : "gclab ended with unsaved text in %1 (%2)."}
            .arg(printable(names.join(", ")), QLocale::c().toString(leftAt_, "d MMM, HH:mm:ss"));
    return Notice{hasFailed() ? offer + ' ' + failure_ : offer,
                  hasFailed() ? Notice::Tone::Error : Notice::Tone::Attention,
                  {{"Restore it", "Put that text back in the editor.", std::move(restore)},
                   {"Discard it", "Delete that text for good.", [this] { discardLeftover(); }}}};
}

template class Recovery<CopyOfFiles>;
template class Recovery<CopyOfMoment>;

}  // namespace gclab::ui
