#pragma once

#include <charconv>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/settings/units.h"

namespace gclab::logs {

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/// Reads a message from left to right. Spaces before a number are skipped, and a read that fails takes
/// nothing. Values are held to limits far beyond any real log's, so that their sums cannot overflow.
class Scanner {
public:
    static constexpr ModelTime longestDuration = std::chrono::hours{24};
    static constexpr Bytes largestSize{std::uint64_t{1} << 48};

    explicit Scanner(std::string_view text) : rest_{text} {}

    std::string_view rest() const { return rest_; }

    bool take(std::string_view literal) {
        if (!rest_.starts_with(literal))
            return false;
        rest_.remove_prefix(literal.size());
        return true;
    }

    /// Takes everything up to `literal`, and that too.
    bool takeThrough(std::string_view literal) {
        const std::size_t place = rest_.find(literal);
        if (place == std::string_view::npos)
            return false;
        rest_.remove_prefix(place + literal.size());
        return true;
    }

    /// Returns how many there were.
    std::size_t skipSpaces() {
        std::size_t count = 0;
        while (count < rest_.size() && rest_[count] == ' ')
            ++count;
        rest_.remove_prefix(count);
        return count;
    }

    std::optional<std::uint64_t> whole() {
        Scanner ahead = *this;
        ahead.skipSpaces();
        std::uint64_t value = 0;
        const char* const last = rest_.data() + rest_.size();
        const auto [end, error] = std::from_chars(ahead.rest_.data(), last, value);
        if (error != std::errc{})
            return std::nullopt;
        rest_ = {end, last};
        return value;
    }

    /// "2.738" or "2,738", in billionths.
    std::optional<std::int64_t> decimal();
    /// "2.738ms", "0.009s" or "171 us".
    std::optional<ModelTime> duration();
    /// "17472K" or "64 MB".
    std::optional<Bytes> size();
    /// What stands in round brackets, which may hold others: "System.gc()".
    std::optional<std::string_view> bracketed();

private:
    std::string_view rest_;
};

/// The last word of `text`, if it is a duration.
std::optional<ModelTime> durationEnding(std::string_view text);

/// At most `length` bytes of a log's text, cut between characters and with control characters replaced.
std::string excerptOf(std::string_view text, std::size_t length);

}  // namespace gclab::logs
