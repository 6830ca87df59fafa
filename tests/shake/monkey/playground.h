#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace gclab::shake {

/// A scratch folder with a file of each kind that the window opens. It is the home and the working folder of
/// the process, so all that the monkey writes goes with it.
class Playground {
public:
    Playground();

    QString path(const QString& name) const { return folder_.filePath(name); }
    const QStringList& filesToOpen() const { return files_; }

private:
    QTemporaryDir folder_;
    QStringList files_;
};

}  // namespace gclab::shake
