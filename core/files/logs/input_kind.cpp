#include "core/files/logs/input_kind.h"

#include <QString>
#include <filesystem>

#include "core/files/logs/log_piece.h"
#include "core/files/logs/text_feed.h"
#include "core/files/logs/unpacking.h"
#include "core/files/saved_file.h"

namespace gclab {
namespace {

InputKind kindByContents(const std::string& path) {
    const LogWatch unwatched;
    ReadMeter meter{unwatched};
    const std::string head = LogPiece::of(InputFile::open(path), meter).bytesAt(0, logGlanceSize);
    if (beginsLikeSavedFile(head))
        return InputKind::Saved;
    const bool log =
        packingOf(head) != FilePacking::None || isTelling(beginningOf(LogDecoder{head}.decode(head)));
    return log ? InputKind::Log : InputKind::Source;
}

}  // namespace

InputKind inputKindOf(const std::string& path) {
    const QString name = QString::fromStdString(std::filesystem::path{path}.filename()).toLower();
    if (hasSavedFileName(path))
        return InputKind::Saved;
    if (name.endsWith(".cs") || findBuiltInWorkload(path) != nullptr)
        return InputKind::Source;
    std::error_code ignored;
    if (name.contains(".log") || path == standardInputPath || std::filesystem::is_directory(path, ignored))
        return InputKind::Log;
    try {
        return std::filesystem::is_regular_file(path, ignored) ? kindByContents(path) : InputKind::Source;
    } catch (const FileError&) {
        return InputKind::Source;
    }
}

}  // namespace gclab
