#pragma once

#include <string_view>
#include <vector>

#include "core/language/diagnostic.h"

namespace gclab::language {

/// The program's files, and the way from a byte offset to what a person sees.
class SourceMap {
public:
    SourceMap(std::vector<SourceFile> userFiles, std::vector<SourceFile> libraryFiles);

    const std::vector<SourceFile>& files() const { return files_; }
    bool isLibrary(Span span) const { return span.file >= userFileCount_; }
    std::string_view textOf(Span span) const;
    /// In the user's files it takes constant time, however long the line.
    Position positionOf(Span span) const;
    /// Its message and excerpt are short, however long the names and the line.
    Diagnostic diagnose(Span span, std::string_view message) const;

private:
    std::size_t userFileCount_;
    std::vector<SourceFile> files_;
    /// For each of the user's files, the positions at regular offsets.
    std::vector<std::vector<Position>> milestones_;
};

}  // namespace gclab::language
