#include "core/vm/natives/decimal.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

namespace gclab::vm {

Decimal::Decimal(bool negative, std::uint64_t magnitude)
    : negative_{negative}, digits_{fmt::to_string(magnitude)}, point_{digitCount()} {
    dropTrailingZeros();
}

Decimal::Decimal(double value, int significantDigits) : negative_{value < 0} {
    // C++ rounds a half to even and Mono rounds it up, so ask for digits to spare and round them here.
    // For so many digits, to_chars is much quicker than fmt.
    constexpr int places = 40;
    std::array<char, places + sizeof "1.e+308"> text{};
    std::to_chars(text.data(), text.data() + text.size(), std::abs(value), std::chars_format::scientific,
                  places);
    digits_.assign(1, text[0]).append(&text[2], places);
    point_ = std::stoi(&text[places + 3]) + 1;
    dropTrailingZeros();
    roundToDigits(significantDigits);
}

void Decimal::shift(int places) {
    if (!isZero())
        point_ += places;
}

void Decimal::roundToDigits(int count) {
    if (count >= digitCount())
        return;
    const bool roundsUp = count >= 0 && digits_[count] >= '5';
    digits_.resize(std::max(count, 0));
    if (roundsUp) {
        digits_.erase(digits_.find_last_not_of('9') + 1);
        if (digits_.empty()) {
            digits_ = "0";
            ++point_;
        }
        ++digits_.back();
    }
    dropTrailingZeros();
}

std::u16string Decimal::wholeDigits(int least) const {
    return digitsBetween(std::min(0, point_ - least), point_);
}

std::u16string Decimal::fractionDigits(int least) const {
    return digitsBetween(point_, std::max(digitCount(), point_ + least));
}

std::u16string Decimal::digitsBetween(int first, int end) const {
    std::u16string text;
    for (int index = first; index < end; ++index)
        text += index >= 0 && index < digitCount() ? static_cast<char16_t>(digits_[index]) : u'0';
    return text;
}

void Decimal::dropTrailingZeros() {
    digits_.erase(digits_.find_last_not_of('0') + 1);
    if (isZero()) {
        negative_ = false;
        point_ = 0;
    }
}

std::u16string exponentText(char16_t letter, int exponent, int leastDigits, bool showsPlus) {
    std::u16string text{letter};
    if (exponent < 0)
        text += u'-';
    else if (showsPlus)
        text += u'+';
    return text + Decimal{false, static_cast<std::uint64_t>(std::abs(exponent))}.wholeDigits(leastDigits);
}

}  // namespace gclab::vm
