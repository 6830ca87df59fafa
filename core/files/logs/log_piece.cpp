#include "core/files/logs/log_piece.h"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>

namespace gclab {
namespace {

bool beginsWithAllOf(const LogPiece& longer, const LogPiece& shorter, ReadMeter& meter) {
    for (std::uint64_t offset = 0; offset < shorter.size; offset += logBlockSize) {
        meter.advance(0);
        if (!longer.bytesAt(offset, logBlockSize).starts_with(shorter.bytesAt(offset, logBlockSize)))
            return false;
    }
    return true;
}

}  // namespace

LogPiece LogPiece::of(std::shared_ptr<const InputFile> file, ReadMeter& meter) {
    const InputFile::Status status = file->status();
    LogPiece piece{file->name(), std::move(file), 0, status.size, status.modified};
    const std::string hole(4, '\0');  // Text in UTF-32 can begin with three.
    if (piece.bytesAt(0, hole.size()) != hole)
        return piece;
    for (std::string block; !(block = piece.bytesAt(0, logBlockSize)).empty() && block.front() == '\0';) {
        meter.advance(0);
        const std::size_t zeros = std::min(block.find_first_not_of('\0'), block.size());
        piece.begin += zeros;
        piece.size -= zeros;
    }
    return piece;
}

std::string LogPiece::bytesAt(std::uint64_t offset, std::size_t count) const {
    if (offset >= size)
        return {};
    std::string bytes(std::min(count, size - offset), '\0');
    bytes.resize(file->readAt(begin + offset, bytes).size());
    return bytes;
}

void dropCopies(std::vector<LogPiece>& pieces, ReadMeter& meter, std::vector<std::string>& notes) {
    std::ranges::stable_sort(pieces, std::greater{}, &LogPiece::size);
    std::vector<LogPiece> kept;
    std::vector<std::string> openings;
    for (LogPiece& piece : pieces) {
        std::string opening = piece.opening();
        std::size_t other = 0;
        while (other < kept.size() &&
               !(openings[other].starts_with(opening) && beginsWithAllOf(kept[other], piece, meter)))
            ++other;
        if (other == kept.size()) {
            kept.push_back(std::move(piece));
            openings.push_back(std::move(opening));
        } else if (piece.name == kept[other].name) {
            notes.push_back(fmt::format("'{}' was given twice, and is read once.", piece.name));
        } else {
            notes.push_back(
                fmt::format("'{}' is left out: all of it is in '{}'.", piece.name, kept[other].name));
        }
    }
    pieces = std::move(kept);
}

}  // namespace gclab
