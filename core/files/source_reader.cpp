#include "core/files/source_reader.h"

#include <QFile>
#include <algorithm>

#include <fmt/core.h>

#include "core/files/disk_text.h"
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
    const QString name = QFile::decodeName(path.c_str());
    try {
        return {path, readDiskText(name).text};
    } catch (const FileError& error) {
        const bool mayBeWorkload = !QFile::exists(name) && path.find_first_of("./") == std::string::npos;
        throw FileError{error.what() + (mayBeWorkload ? workloadHint(path) : "")};
    }
}

Workload loadWorkload(const std::vector<std::string>& source) {
    if (const Workload* builtIn = source.size() == 1 ? findBuiltInWorkload(source.front()) : nullptr)
        return *builtIn;
    std::vector<language::SourceFile> files(source.size());
    std::ranges::transform(source, files.begin(), readSource);
    return Workload::from(std::move(files));
}

}  // namespace gclab
