#include "core/files/logs/scanner.h"

#include <algorithm>

namespace gclab::logs {

std::optional<ModelTime> Scanner::duration() {
    Scanner ahead = *this;
    const std::optional<std::int64_t> billionths = ahead.decimal();
    if (!billionths)
        return std::nullopt;
    ModelTime time{*billionths};  // A billionth of a millisecond is the clock's unit.
    if (ahead.take(" us"))
        time /= 1000;
    else if (time <= longestDuration && ahead.take("s"))
        time = std::min(time, longestDuration / 999) * 1000;
    else if (!ahead.take("ms"))
        return std::nullopt;
    if (time > longestDuration)
        return std::nullopt;
    *this = ahead;
    return time;
}

std::optional<Bytes> Scanner::size() {
    constexpr std::string_view units = "BKMGT";
    Scanner ahead = *this;
    const std::optional<std::uint64_t> count = ahead.whole();
    ahead.take(" ");
    const std::size_t unit = ahead.rest_.empty() ? std::string_view::npos : units.find(ahead.rest_[0]);
    if (!count || unit == std::string_view::npos || *count > largestSize.count() >> (10 * unit))
        return std::nullopt;
    rest_ = ahead.rest_.substr(1);
    return Bytes{*count << (10 * unit)};
}

std::optional<std::string_view> Scanner::bracketed() {
    Scanner ahead = *this;
    ahead.skipSpaces();
    if (!ahead.take("("))
        return std::nullopt;
    const std::string_view inside = ahead.rest_;
    std::size_t depth = 1;
    for (std::size_t place = 0; place < inside.size(); ++place) {
        if (inside[place] == '(')
            ++depth;
        if (inside[place] == ')' && --depth == 0) {
            rest_ = inside.substr(place + 1);
            return inside.substr(0, place);
        }
    }
    return std::nullopt;
}

std::optional<ModelTime> durationEnding(std::string_view text) {
    return Scanner{text.substr(text.rfind(' ') + 1)}.duration();
}

std::string excerptOf(std::string_view text, std::size_t length) {
    const auto continuesCharacter = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    };
    while (length > 0 && length < text.size() && continuesCharacter(text[length]))
        --length;
    std::string excerpt{text.substr(0, length)};
    std::ranges::replace_if(
        excerpt, [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; }, '?');
    return excerpt;
}

}  // namespace gclab::logs
