#include "core/files/logs/log_line.h"

#include <array>
#include <utility>

#include "core/files/logs/json_line.h"
#include "core/files/logs/scanner.h"

namespace gclab::logs {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view withoutLineEnd(std::string_view text) {
    while (!text.empty() && (text.back() == '\r' || text.back() == '\n' || text.back() == ' '))
        text.remove_suffix(1);
    return text;
}

std::optional<std::uint64_t> takeGcId(std::string_view& text) {
    Scanner scanner{text};
    const std::optional<std::uint64_t> id = scanner.take("GC(") ? scanner.whole() : std::nullopt;
    if (!id || (!scanner.take(") ") && scanner.rest() != ")"))
        return std::nullopt;
    text = scanner.rest();
    return id;
}

bool splitDecorated(std::string_view text, LogLine& line) {
    if (!takeDecorations(text, line.decorations))
        return false;
    line.id = takeGcId(text);
    line.message = text;
    return true;
}

/// For a line with no decorations to show where the message begins.
std::string_view withoutContainerPrefix(std::string_view text) {
    // Those of CRI, journald, docker compose with colour or without, and `kubectl logs --prefix`.
    constexpr auto endings = std::to_array<std::string_view>(
        {" stdout F ", " stderr F ", "]: ", "|\x1B[0m ", "| ", "\x1B[0m", "] "});
    constexpr std::size_t longestPrefix = 128;
    for (const std::string_view ending : endings) {
        if (const std::size_t place = text.substr(0, longestPrefix).find(ending); place != nowhere)
            text.remove_prefix(place + ending.size());
    }
    // What `--timestamps` adds: "2025-03-04T10:15:30.984Z ".
    if (text.size() > 10 && isDigit(text[0]) && text[10] == 'T')
        text.remove_prefix(text.find(' ') + 1);
    return text;
}

}  // namespace

const LogLine& LineSplitter::split(std::string_view text) {
    if (text.starts_with("{\"")) {
        if (std::optional<std::string> inner = textInJsonLine(text)) {
            unwrapped_ = std::move(*inner);
            text = unwrapped_;
        }
    }
    text = withoutLineEnd(text);
    if (!prefix_.empty() && text.starts_with(prefix_))
        line_.message = text.substr(prefix_.size());
    else if (!splitAtStart(text))
        search(text);
    cutOffGluedLine();
    return line_;
}

bool LineSplitter::splitAtStart(std::string_view text) {
    const bool found = splitDecorated(text, line_) && line_.isCollectors();
    prefix_.assign(text.substr(0, found && line_.id ? text.size() - line_.message.size() : 0));
    if (!prefix_.ends_with(' '))
        prefix_.clear();
    return found;
}

void LineSplitter::search(std::string_view text) {
    LogLine likeliest;
    for (std::size_t place = text.find('['); place != nowhere; place = text.find('[', place + 1)) {
        if (!splitDecorated(text.substr(place), line_))
            continue;
        if (line_.isCollectors())
            return;
        if (line_.decorations.recognised && !likeliest.decorations.recognised)
            likeliest = line_;
    }
    for (std::size_t place = text.find("GC("); place != nowhere; place = text.find("GC(", place + 1)) {
        std::string_view message = text.substr(place);
        if (const std::optional<std::uint64_t> id = takeGcId(message)) {
            line_ = {.id = id, .message = message};
            return;
        }
    }
    line_ = likeliest.decorations.recognised ? likeliest : LogLine{.message = withoutContainerPrefix(text)};
}

void LineSplitter::cutOffGluedLine() {
    glued_ = {};
    const std::string_view message = line_.message;
    for (std::size_t place = message.find('['); place != nowhere; place = message.find('[', place + 1)) {
        if (LogLine other; splitDecorated(message.substr(place), other) && other.isCollectors()) {
            glued_ = message.substr(place);
            line_.message = message.substr(0, place);
            return;
        }
    }
}

}  // namespace gclab::logs
