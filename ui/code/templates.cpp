#include "ui/code/templates.h"

#include <QFile>

namespace gclab::ui {

Workload ProgramTemplate::workload() const {
    QFile source{QString{":/templates/"} + file};
    source.open(QFile::ReadOnly);
    return Workload::from({{file, source.readAll().toStdString()}});
}

}  // namespace gclab::ui
