#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <string>

#include "core/language/syntax/literals.h"
#include "core/language/syntax/vocabulary.h"

namespace gclab::language::syntax {
namespace {

/// A number as written, without its separators.
struct Numeral {
    std::string digits;
    int base = 10;
    bool isReal = false;
    bool endsInSeparator = false;
    /// In lower case.
    std::string suffix;
};

void scanDigits(Cursor& cursor, Numeral& numeral) {
    const std::string_view written = cursor.takeWhile([&](char32_t code) {
        const auto ascii = static_cast<int>(code < 0x80 ? code : 0);
        return code == '_' || (numeral.base == 16 ? std::isxdigit(ascii) : std::isdigit(ascii)) != 0;
    });
    std::ranges::remove_copy(written, std::back_inserter(numeral.digits), '_');
    numeral.endsInSeparator = numeral.endsInSeparator || written.ends_with('_');
}

void scanFractionAndExponent(Cursor& cursor, Numeral& numeral) {
    const auto continueAfter = [&](std::size_t length) {
        numeral.isReal = true;
        numeral.digits += cursor.rest().substr(0, length);
        cursor.skip(length);
        scanDigits(cursor, numeral);
    };
    if (cursor.peek() == '.' && isDigit(cursor.peek(1)))
        continueAfter(1);
    const std::size_t lead = cursor.peek(1) == '+' || cursor.peek(1) == '-' ? 2 : 1;
    if ((cursor.peek() == 'e' || cursor.peek() == 'E') && isDigit(cursor.peek(lead)))
        continueAfter(lead);
}

Numeral scanNumeral(Cursor& cursor) {
    Numeral numeral;
    if (cursor.accept("0x") || cursor.accept("0X"))
        numeral.base = 16;
    else if (cursor.accept("0b") || cursor.accept("0B"))
        numeral.base = 2;
    scanDigits(cursor, numeral);
    if (numeral.base == 10)
        scanFractionAndExponent(cursor, numeral);
    for (const char letter : cursor.takeWhile(continuesIdentifier))
        numeral.suffix += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return numeral;
}

bool isWellFormed(const Numeral& numeral) {
    if (numeral.digits.empty() || numeral.endsInSeparator)
        return false;
    if (numeral.base == 2 && numeral.digits.find_first_not_of("01") != std::string::npos)
        return false;
    const std::string& suffix = numeral.suffix;
    if (suffix == "f" || suffix == "d" || suffix == "m")
        return numeral.base == 10;
    return suffix.empty() ||
           (!numeral.isReal && (suffix == "u" || suffix == "l" || suffix == "ul" || suffix == "lu"));
}

template <typename Real>
std::optional<Literal> realLiteral(const std::string& digits, TypeKind type) {
    Real value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc{})
        return Literal{type, static_cast<double>(value)};
    // Out of range at one end or the other. What is too small is zero.
    const bool hasExponent = digits.find_first_of("eE") != std::string::npos;
    const bool isTiny =
        hasExponent ? digits.find('-') != std::string::npos : digits[digits.find_first_not_of('0')] == '.';
    return isTiny ? std::optional(Literal{type, 0.0}) : std::nullopt;
}

/// Its type is the first of int, uint, long and ulong that the suffix allows and the value fits.
std::optional<Literal> integerLiteral(const Numeral& numeral) {
    const std::string& digits = numeral.digits;
    std::uint64_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value, numeral.base).ec != std::errc{})
        return std::nullopt;
    const bool mayBeSigned = numeral.suffix.find('u') == std::string::npos;
    const bool mayBeNarrow = numeral.suffix.find('l') == std::string::npos;
    TypeKind type = TypeKind::ULong;
    if (mayBeSigned && mayBeNarrow && std::in_range<std::int32_t>(value))
        type = TypeKind::Int;
    else if (mayBeNarrow && std::in_range<std::uint32_t>(value))
        type = TypeKind::UInt;
    else if (mayBeSigned && std::in_range<std::int64_t>(value))
        type = TypeKind::Long;
    return Literal{type, static_cast<std::int64_t>(value)};
}

std::optional<Literal> valueOf(const Numeral& numeral) {
    if (numeral.suffix == "f")
        return realLiteral<float>(numeral.digits, TypeKind::Float);
    if (numeral.isReal || numeral.suffix == "d")
        return realLiteral<double>(numeral.digits, TypeKind::Double);
    return integerLiteral(numeral);
}

}  // namespace

Literal scanNumber(Cursor& cursor) {
    const std::size_t begin = cursor.offset();
    const Numeral numeral = scanNumeral(cursor);
    const Span span = cursor.spanFrom(begin);
    if (!isWellFormed(numeral))
        cursor.reporter().error(span, "'{}' is not a valid number", cursor.textFrom(begin));
    else if (numeral.suffix == "m")
        cursor.reporter().refuse(span, decimalFeature);
    else if (const std::optional<Literal> literal = valueOf(numeral))
        return *literal;
    else
        cursor.reporter().error(span, "the number '{}' is too large", cursor.textFrom(begin));
    return {};
}

}  // namespace gclab::language::syntax
