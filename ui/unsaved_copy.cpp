#include "ui/unsaved_copy.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/files/atomic_file.h"
#include "core/files/saved_file.h"

namespace gclab::ui {

std::optional<CopyOfFiles> CopyOfFiles::read(const QString& path) {
    QFile source{path};
    if (!source.open(QFile::ReadOnly))
        return std::nullopt;
    CopyOfFiles copy;
    const QJsonArray list = QJsonDocument::fromJson(source.readAll()).array();
    for (const auto& entry : list) {
        const QJsonObject file = entry.toObject();
        if (file["name"].toString().isEmpty() || !file["text"].isString())
            return std::nullopt;
        copy.files.push_back({file["name"].toString(), file["settled"].toString().toStdString(),
                              file["text"].toString().toStdString()});
    }
    return copy.files.empty() ? std::nullopt : std::optional{copy};
}

void CopyOfFiles::write(const QString& path) const {
    QJsonArray list;
    for (const FileDraft& file : files) {
        list.append(QJsonObject{{"name", file.name},
                                {"settled", QString::fromStdString(file.settled)},
                                {"text", QString::fromStdString(file.text)}});
    }
    AtomicFile target{path.toStdString()};
    target.write(QJsonDocument{list}.toJson().toStdString());
    target.commit();
}

QStringList CopyOfFiles::names() const {
    QStringList names;
    for (const FileDraft& file : files)
        names << file.name;
    return names;
}

std::optional<CopyOfMoment> CopyOfMoment::read(const QString& path) {
    try {
        const std::optional<SavedMoment> moment = openSavedFile(path.toStdString()).moment;
        return moment ? std::optional{CopyOfMoment{*moment}} : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

void CopyOfMoment::write(const QString& path) const {
    save({.moment = moment}, path.toStdString());
}

QStringList CopyOfMoment::names() const {
    QStringList names;
    for (const language::SourceFile& file : moment.sides.front().request.workload.files)
        names << QString::fromStdString(file.name);
    return names;
}

}  // namespace gclab::ui
