#include "core/files/cost_file.h"

#include <QFile>
#include <QFileInfo>

#include <fmt/core.h>

#include "core/files/disk_text.h"
#include "core/files/plain_spaces.h"

namespace gclab {

Calibration readCostFile(const std::string& path) {
    const QString name = QFile::decodeName(path.c_str());
    try {
        return {QFileInfo{name}.fileName().toStdString(),
                parseCosts(withPlainSpaces(readDiskText(name).text), shippedCosts())};
    } catch (const CostTextError& error) {
        throw FileError{fmt::format("Cannot read the costs in '{}', {}", path, error.what())};
    }
}

}  // namespace gclab
