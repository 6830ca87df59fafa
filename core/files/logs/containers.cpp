#include "core/files/logs/containers.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/files/logs/log_limits.h"
#include "core/files/logs/scanner.h"

namespace gclab::logs {
namespace {

bool beginsLikeName(std::string_view text) {
    return !text.empty() && text.front() >= 'a' && text.front() <= 'z';
}

/// "web-1  | ", perhaps in colour.
std::string_view composeServiceIn(std::string_view head) {
    // Other tools put these before a bar, and they change from line to line.
    constexpr auto labels = std::to_array<std::string_view>(
        {"stdout", "stderr", "out", "err", "trace", "debug", "info", "warn", "warning", "error"});
    if (head.starts_with("\x1B["))
        head.remove_prefix(head.find('m') + 1);
    if (!beginsLikeName(head))
        return {};
    const std::string_view name = head.substr(0, head.find(' '));
    Scanner rest{head.substr(name.size())};
    rest.skipSpaces();
    const bool isName = rest.take("|") && name.find_first_of(":=") == std::string_view::npos;
    return isName && std::ranges::count(labels, name) == 0 ? name : std::string_view{};
}

/// "Mar 04 10:15:30 host java[123]: "
std::string_view journalProcessIn(std::string_view head) {
    const std::size_t bracket = head.find('[');
    if (bracket == std::string_view::npos)
        return {};
    Scanner rest{head.substr(bracket + 1)};
    if (!rest.whole() || !rest.take("]: "))
        return {};
    const std::size_t space = head.rfind(' ', bracket);
    if (space == std::string_view::npos || space + 1 == bracket)
        return {};
    return head.substr(space + 1, head.find(']', bracket) - space);
}

}  // namespace

std::string_view writerNamedIn(std::string_view line) {
    constexpr std::size_t longestHead = 320;
    const std::string_view head = line.substr(0, longestHead);
    if (head.starts_with("[pod/"))
        return head.substr(1, head.find(']') - 1);
    if (head.starts_with('[') || head.starts_with('{'))
        return {};
    const std::string_view service = composeServiceIn(head);
    return service.empty() ? journalProcessIn(head) : service;
}

std::optional<PartialLines::Joined> PartialLines::join(std::string_view line) {
    if (line.size() <= 10 || !isDigit(line.front()) || line[10] != 'T')
        return std::nullopt;
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    Scanner scanner{line};
    scanner.takeThrough(" ");
    const bool isOutput = scanner.take("stdout ");
    if (!isOutput && !scanner.take("stderr "))
        return std::nullopt;
    std::string& unfinished = unfinished_.at(isOutput ? 0 : 1);
    const bool continues = !unfinished.empty();
    const bool isLast = !scanner.take("P ");
    if (isLast && (!continues || !scanner.take("F")))
        return std::nullopt;
    if (isLast)
        scanner.take(" ");
    if (!continues)  // The whole line has the prefix of one that was never divided.
        unfinished.assign(line.substr(0, line.find(" P "))).append(" F ");
    unfinished.append(scanner.rest());
    if (!isLast && Bytes{unfinished.size()} < longestLogLine)
        return Joined{continues};
    whole_ = std::exchange(unfinished, {});
    return Joined{continues, whole_};
}

std::array<std::string, 2> PartialLines::takeUnfinished() {
    return std::exchange(unfinished_, {});
}

}  // namespace gclab::logs
