#include "core/vm/natives/number_format.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "core/vm/natives/custom_format.h"
#include "core/vm/natives/decimal.h"

namespace gclab::vm {
namespace {

/// A letter and up to two digits, as in "F2".
struct StandardFormat {
    /// In upper case.
    char letter = 'G';
    bool lowerCase = false;
    std::optional<int> precision;

    /// Nothing if the format is a custom one.
    static std::optional<StandardFormat> parse(std::u16string_view format) {
        if (format.empty())
            return StandardFormat{};
        if (format[0] > u'z' || std::isalpha(format[0]) == 0)
            return std::nullopt;
        StandardFormat result{static_cast<char>(std::toupper(format[0])), format[0] >= u'a', std::nullopt};
        for (const char16_t digit : format.substr(1)) {
            if (digit < u'0' || digit > u'9' || result.precision >= 10)
                return std::nullopt;
            result.precision = 10 * result.precision.value_or(0) + (digit - u'0');
        }
        return result;
    }

    /// For "G", to which a precision of 0 is none.
    int significantDigitsOr(int usual) const { return precision > 0 ? *precision : usual; }
    char16_t exponentLetter() const { return lowerCase ? u'e' : u'E'; }
};

std::u16string widened(std::string_view ascii) {
    return {ascii.begin(), ascii.end()};
}

std::u16string signOf(const Decimal& number) {
    return number.isNegative() ? u"-" : u"";
}

std::u16string fractionOf(const Decimal& number, int leastPlaces) {
    const std::u16string digits = number.fractionDigits(leastPlaces);
    return digits.empty() ? digits : u'.' + digits;
}

std::u16string groupedWholeOf(const Decimal& number) {
    const std::u16string digits = number.wholeDigits(1);
    std::u16string text;
    for (std::size_t left = digits.size(); const char16_t digit : digits) {
        text += digit;
        if (endsGroup(--left))
            text += u',';
    }
    return text;
}

std::u16string positional(const Decimal& number, int leastPlaces) {
    return signOf(number) + number.wholeDigits(1) + fractionOf(number, leastPlaces);
}

std::u16string scientific(Decimal number, int leastPlaces, char16_t letter, int exponentDigits) {
    const int exponent = number.isZero() ? 0 : number.point() - 1;
    number.shift(-exponent);
    return positional(number, leastPlaces) + exponentText(letter, exponent, exponentDigits, true);
}

std::u16string general(Decimal number, int significantDigits, char16_t exponentLetter) {
    number.roundToDigits(significantDigits);
    const bool isExtreme = number.point() > significantDigits || number.point() < -3;
    return isExtreme ? scientific(number, 0, exponentLetter, 2) : positional(number, 0);
}

/// "F", "N", "P" and "C".
std::u16string fixedPoint(Decimal number, char letter, int places) {
    number.shift(letter == 'P' ? 2 : 0);
    number.roundToPlaces(places);
    if (letter == 'F')
        return positional(number, places);
    const std::u16string amount = groupedWholeOf(number) + fractionOf(number, places);
    if (letter == 'C')
        return number.isNegative() ? u"(\u00a4" + amount + u')' : u'\u00a4' + amount;
    return signOf(number) + amount + (letter == 'P' ? u" %" : u"");
}

/// The formats that every type of number has.
std::optional<std::u16string> formatStandard(Decimal number, const StandardFormat& format, int usualDigits) {
    switch (format.letter) {
        case 'C':
        case 'F':
        case 'N':
        case 'P': return fixedPoint(number, format.letter, format.precision.value_or(2));
        case 'E':
            number.roundToDigits(format.precision.value_or(6) + 1);
            return scientific(number, format.precision.value_or(6), format.exponentLetter(), 3);
        case 'G': return general(number, format.significantDigitsOr(usualDigits), format.exponentLetter());
        default: return std::nullopt;
    }
}

std::optional<std::u16string> formatInteger(const Decimal& number, std::uint64_t bitPattern,
                                            std::u16string_view format) {
    const std::optional<StandardFormat> standard = StandardFormat::parse(format);
    if (!standard)
        return formatCustom(number, format);
    const int leastDigits = std::max(standard->precision.value_or(1), 1);
    if (standard->letter == 'D')
        return signOf(number) + number.wholeDigits(leastDigits);
    if (standard->letter == 'X')
        return widened(standard->lowerCase ? fmt::format("{:0{}x}", bitPattern, leastDigits)
                                           : fmt::format("{:0{}X}", bitPattern, leastDigits));
    return formatStandard(number, *standard, number.point());
}

template <class Real>
bool survivesRoundTrip(Real value, int significantDigits) {
    const std::string text = fmt::format("{:.{}e}", static_cast<double>(value), significantDigits - 1);
    double parsed = 0;
    std::from_chars(text.data(), text.data() + text.size(), parsed);
    return static_cast<Real>(parsed) == value;
}

/// Mono first rounds a real to its usual digits, and only "E", "G" and "R" can ask for all of them.
template <class Real>
std::optional<std::u16string> formatReal(Real value, std::u16string_view format, int usualDigits) {
    if (std::isnan(value))
        return u"NaN";
    if (std::isinf(value))
        return value < 0 ? u"-Infinity" : u"Infinity";
    const std::optional<StandardFormat> standard = StandardFormat::parse(format);
    if (!standard)
        return formatCustom(Decimal{value, usualDigits}, format);

    constexpr int allDigits = std::numeric_limits<Real>::max_digits10;
    if (standard->letter == 'R') {
        const int digits = survivesRoundTrip(value, usualDigits) ? usualDigits : allDigits;
        return general(Decimal{value, digits}, digits, u'E');
    }
    const bool wantsAll = (standard->letter == 'E' && standard->precision >= usualDigits) ||
                          (standard->letter == 'G' && standard->precision > usualDigits);
    return formatStandard(Decimal{value, wantsAll ? allDigits : usualDigits}, *standard, usualDigits);
}

}  // namespace

std::optional<std::u16string> formatSigned(std::int64_t value, int bits, std::u16string_view format) {
    if (format.empty())  // By far the commonest case.
        return widened(fmt::format_int{value}.c_str());
    const auto pattern = static_cast<std::uint64_t>(value);
    const std::uint64_t mask = std::numeric_limits<std::uint64_t>::max() >> (64 - bits);
    return formatInteger(Decimal{value < 0, value < 0 ? -pattern : pattern}, pattern & mask, format);
}

std::optional<std::u16string> formatUnsigned(std::uint64_t value, std::u16string_view format) {
    return formatInteger(Decimal{false, value}, value, format);
}

std::optional<std::u16string> formatDouble(double value, std::u16string_view format) {
    return formatReal(value, format, 15);
}

std::optional<std::u16string> formatSingle(float value, std::u16string_view format) {
    return formatReal(value, format, 7);
}

}  // namespace gclab::vm
