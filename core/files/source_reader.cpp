#include "core/files/source_reader.h"

#include <QFile>
#include <QTextStream>
#include <algorithm>

#include <fmt/core.h>

#include "core/settings/spelling.h"

namespace gclab {
namespace {

std::string workloadHint(const std::string& typed) {
    std::vector<std::string> names(builtInWorkloads().size());
    std::ranges::transform(builtInWorkloads(), names.begin(), &Workload::name);
    return fmt::format(" Nor is it a built-in workload. {}", suggestionFor(typed, names));
}

}  // namespace

language::SourceFile readSource(const std::string& path) {
    QFile file{QFile::decodeName(path.c_str())};
    if (!file.open(QIODevice::ReadOnly)) {
        const bool mayBeWorkload = !file.exists() && path.find_first_of("./") == std::string::npos;
        throw FileError{fmt::format("Cannot read '{}': {}.{}", path, file.errorString().toStdString(),
                                    mayBeWorkload ? workloadHint(path) : "")};
    }
    const auto limit = static_cast<qint64>(largestSource.count());
    QString text = QTextStream{&file}.read(limit + 1);  // UTF-8, or as a byte-order mark says.
    if (text.size() > limit)
        throw FileError{fmt::format("'{}' is too large for a source file: the limit is {}.", path,
                                    formatBytes(largestSource))};
    return {path, text.replace("\r\n", "\n").replace('\r', '\n').toStdString()};
}

Workload loadWorkload(const std::vector<std::string>& source) {
    if (const Workload* builtIn = source.size() == 1 ? findBuiltInWorkload(source.front()) : nullptr)
        return *builtIn;
    std::vector<language::SourceFile> files(source.size());
    std::ranges::transform(source, files.begin(), readSource);
    return Workload::from(std::move(files));
}

}  // namespace gclab
