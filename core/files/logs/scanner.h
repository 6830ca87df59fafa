#pragma once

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
/// The reads that every line needs are always inlined: as calls they took a quarter of the time.
class Scanner {
public:
    static constexpr ModelTime longestDuration = std::chrono::hours{24};
    static constexpr Bytes largestSize{std::uint64_t{1} << 48};

    explicit Scanner(std::string_view text) : rest_{text} {}

    std::string_view rest() const { return rest_; }

    [[gnu::always_inline]] bool take(std::string_view literal) {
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

    [[gnu::always_inline]] std::optional<std::uint64_t> whole() {
        constexpr std::size_t mostDigits = 19;
        Scanner ahead = *this;
        ahead.skipSpaces();
        std::uint64_t value = 0;
        std::size_t digits = 0;
        for (; digits < ahead.rest_.size() && isDigit(ahead.rest_[digits]); ++digits)
            value = 10 * value + static_cast<std::uint64_t>(ahead.rest_[digits] - '0');
        if (digits == 0 || digits > mostDigits)
            return std::nullopt;
        rest_ = ahead.rest_.substr(digits);
        return value;
    }

    /// "2.738" or "2,738", in billionths.
    [[gnu::always_inline]] std::optional<std::int64_t> decimal() {
        constexpr std::int64_t one = 1'000'000'000;
        Scanner ahead = *this;
        const std::optional<std::uint64_t> units = ahead.whole();
        if (!units || *units > 4 * one)
            return std::nullopt;
        std::int64_t value = static_cast<std::int64_t>(*units) * one;
        rest_ = ahead.rest_;
        if (rest_.size() < 2 || (rest_[0] != '.' && rest_[0] != ',') || !isDigit(rest_[1]))
            return value;
        rest_.remove_prefix(1);
        for (std::int64_t worth = one / 10; !rest_.empty() && isDigit(rest_[0]); worth /= 10) {
            value += (rest_[0] - '0') * worth;
            rest_.remove_prefix(1);
        }
        return value;
    }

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
