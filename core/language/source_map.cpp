#include "core/language/source_map.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "core/language/unicode.h"

namespace gclab::language {
namespace {

constexpr std::size_t milestoneBytes = 256;
constexpr std::size_t excerptBytesBefore = 60;
constexpr std::size_t excerptBytesAfter = 40;
constexpr std::size_t longestWord = 64;
constexpr std::size_t longestMessage = 400;

Position advanced(Position position, std::string_view text) {
    for (const char byte : text) {
        if (byte == '\n')
            position = {position.line + 1, 1};
        else if (!continuesCharacter(byte))
            ++position.column;
    }
    return position;
}

std::string shortened(std::string_view text, std::size_t length) {
    if (text.size() <= length)
        return std::string(text);
    while (length > 0 && continuesCharacter(text[length]))
        --length;
    return std::string(text.substr(0, length)) + "...";
}

std::string withShortWords(std::string_view message) {
    std::string result;
    while (!message.empty()) {
        const std::size_t end = std::min(message.find_first_of(" '"), message.size());
        result += shortened(message.substr(0, end), longestWord);
        result += message.substr(end, 1);
        message.remove_prefix(std::min(end + 1, message.size()));
    }
    return result;
}

/// One character for each, so that the caret lines up, and none that could command a terminal.
std::string displayed(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character next = firstCharacter(text);
        if (isPrintable(next.code) && next.code != replacementCharacter)
            result += text.substr(0, next.length);
        else
            result += isWhiteSpace(next.code) ? ' ' : '?';
        text.remove_prefix(next.length);
    }
    return result;
}

std::string excerptAt(std::string_view text, std::size_t offset) {
    std::string_view before = text.substr(0, offset);
    before.remove_prefix(before.rfind('\n') + 1);
    before.remove_prefix(std::min(before.find_first_not_of(" \t"), before.size()));
    const std::string_view after = text.substr(offset, text.find('\n', offset) - offset);
    if (before.empty() && after.empty())
        return {};

    std::string lead = "    ";
    if (before.size() > excerptBytesBefore) {
        before.remove_prefix(before.size() - excerptBytesBefore);
        while (!before.empty() && continuesCharacter(before.front()))
            before.remove_prefix(1);
        lead += "...";
    }
    lead += displayed(before);
    const std::string indent(advanced({}, lead).column - 1, ' ');
    return lead + displayed(shortened(after, excerptBytesAfter)) + '\n' + indent + '^';
}

}  // namespace

SourceMap::SourceMap(std::vector<SourceFile> userFiles, std::vector<SourceFile> libraryFiles)
    : userFileCount_(userFiles.size()), files_(std::move(userFiles)) {
    for (const SourceFile& file : files_) {
        const std::string_view text = file.text;
        std::vector<Position>& positions = milestones_.emplace_back(1);
        for (std::size_t offset = 0; offset < text.size(); offset += milestoneBytes)
            positions.push_back(advanced(positions.back(), text.substr(offset, milestoneBytes)));
    }
    std::ranges::move(libraryFiles, std::back_inserter(files_));
}

std::string_view SourceMap::textOf(Span span) const {
    return std::string_view(files_.at(span.file).text).substr(span.begin, span.end - span.begin);
}

Position SourceMap::positionOf(Span span) const {
    if (isLibrary(span))
        return advanced({}, textOf({span.file, 0, span.begin}));
    const std::size_t milestone = span.begin / milestoneBytes;
    const auto start = static_cast<std::uint32_t>(milestone * milestoneBytes);
    return advanced(milestones_.at(span.file).at(milestone), textOf({span.file, start, span.begin}));
}

Diagnostic SourceMap::diagnose(Span span, std::string_view message) const {
    const SourceFile& file = files_.at(span.file);
    return {file.name, positionOf(span), shortened(withShortWords(message), longestMessage),
            excerptAt(file.text, span.begin)};
}

}  // namespace gclab::language
