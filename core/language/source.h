#pragma once

#include <cstdint>
#include <string>

namespace gclab::language {

struct SourceFile {
    std::string name;
    /// UTF-8, with no byte-order mark, and with every line ended by a line feed alone.
    std::string text;
};

/// A stretch of one source file.
struct Span {
    /// Indexes `Program::files`.
    std::uint32_t file = 0;
    /// Byte offsets.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Both count from 1, and columns count characters.
struct Position {
    std::uint32_t line = 1;
    std::uint32_t column = 1;
};

}  // namespace gclab::language
