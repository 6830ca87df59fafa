#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/files/logs/byte_source.h"

namespace gclab {

/// One file of a log, in a form that can be read at any place: a stretch of the file itself or, if that is
/// packed or a pipe, of a temporary one.
struct LogPiece {
    /// Enough to tell one log from another, for it holds measured times.
    static constexpr std::size_t openingSize = 4096;

    std::string name;
    std::shared_ptr<const InputFile> file;
    std::uint64_t begin = 0;
    std::uint64_t size = 0;
    /// From 1970.
    std::chrono::nanoseconds modified{};
    /// Whether `file` is the temporary one.
    bool unpacked = false;

    /// All that a regular file holds now, after any zero bytes. Truncation leaves those, when the program
    /// goes on writing at its old place.
    static LogPiece of(std::shared_ptr<const InputFile> file, ReadMeter& meter);

    /// Fewer at its end.
    std::string bytesAt(std::uint64_t offset, std::size_t count) const;
    std::string opening() const { return bytesAt(0, openingSize); }
};

/// Drops each piece whose bytes are how another begins, such as a file given twice or an earlier copy of one,
/// and adds a note of it.
void dropCopies(std::vector<LogPiece>& pieces, ReadMeter& meter, std::vector<std::string>& notes);

}  // namespace gclab
