#include "ui/code/recovery.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>
#include <utility>

#include "core/files/atomic_file.h"

namespace gclab::ui {
namespace {

void writeDrafts(const QString& path, const std::vector<FileDraft>& files) {
    QJsonArray list;
    for (const FileDraft& file : files) {
        list.append(QJsonObject{{"name", file.name},
                                {"settled", QString::fromStdString(file.settled)},
                                {"text", QString::fromStdString(file.text)}});
    }
    AtomicFile copy{path.toStdString()};
    copy.write(QJsonDocument{list}.toJson().toStdString());
    copy.commit();
}

/// None if the file makes no sense.
std::vector<FileDraft> readDrafts(const QString& path) {
    QFile copy{path};
    std::vector<FileDraft> files;
    if (!copy.open(QFile::ReadOnly))
        return files;
    const QJsonArray list = QJsonDocument::fromJson(copy.readAll()).array();
    for (const auto& entry : list) {
        const QJsonObject file = entry.toObject();
        if (file["name"].toString().isEmpty() || !file["text"].isString())
            return {};
        files.push_back({file["name"].toString(), file["settled"].toString().toStdString(),
                         file["text"].toString().toStdString()});
    }
    return files;
}

}  // namespace

Recovery::Recovery(const QString& folder) : folder_{folder} {
    folder_.mkpath(".");
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QString path = folder_.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json");
    own_ = claim(path).value_or(Claim{path, nullptr});
}

Recovery::~Recovery() {
    removeOwnCopy();
}

void Recovery::removeOwnCopy() {
    writer_.emplace();  // Waits for any write that is under way.
    QFile::remove(own_.path);
}

std::optional<Recovery::Claim> Recovery::claim(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);  // A lock is stale when its process is gone, and never by its age.
    if (!lock->tryLock())
        return std::nullopt;
    return Claim{path, std::move(lock)};
}

void Recovery::keep(std::vector<FileDraft> files) {
    writer_->start([this, path = own_.path, files = std::move(files)](const std::stop_token&) {
        QString failure;
        try {
            if (files.empty())
                QFile::remove(path);
            else
                writeDrafts(path, files);
        } catch (const FileError& error) {
            // The message ends with its cause. The copy's name would mean nothing to the user.
            failure = QString{"Unsaved text would not survive a crash: %1 Its copy goes in %2."}.arg(
                QString{error.what()}.section(": ", -1), QFileInfo{path}.path());
        }
        return [this, failure] { failure_ = failure; };
    });
}

void Recovery::findLeftover() {
    leftover_.reset();
    offered_ = {};
    // A window that had nothing unsaved leaves only its lock, which goes when it is taken and let go.
    for (const QString& lock : folder_.entryList({"*.json.lock"}, QDir::Files))
        claim(folder_.filePath(lock.chopped(5)));
    for (const QFileInfo& file : folder_.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        std::optional<Claim> claimed = claim(file.filePath());
        std::vector<FileDraft> files = claimed ? readDrafts(file.filePath()) : std::vector<FileDraft>{};
        if (!files.empty()) {
            offered_ = std::move(*claimed);
            leftover_ = {std::move(files), file.lastModified()};
            return;
        }
    }
}

void Recovery::adoptLeftover() {
    removeOwnCopy();
    own_ = std::move(offered_);
    findLeftover();
}

void Recovery::discardLeftover() {
    QFile::remove(offered_.path);
    findLeftover();
}

}  // namespace gclab::ui
