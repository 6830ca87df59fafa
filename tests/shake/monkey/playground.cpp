#include "tests/shake/monkey/playground.h"

#include <QDir>

namespace gclab::shake {

Playground::Playground() {
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, folder_.path().toLocal8Bit());
    QDir::setCurrent(folder_.path());
    for (const char* folder : {"resources/templates", "resources/lessons", "tests/core/files/saved/version1",
                               "tests/core/files/saved/version2", "tests/manual/files"}) {
        for (const QFileInfo& file :
             QDir{QString{GCLAB_SOURCE_DIR "/"} + folder}.entryInfoList(QDir::Files)) {
            files_ << path(QString::number(files_.size()) + '-' + file.fileName());
            QFile::copy(file.filePath(), files_.back());
        }
    }
}

}  // namespace gclab::shake
