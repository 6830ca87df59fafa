#include <charconv>
#include <optional>

#include "core/language/syntax/literals.h"

namespace gclab::language::syntax {
namespace {

std::optional<char32_t> scanHexadecimal(Cursor& cursor, std::size_t fewest, std::size_t most) {
    const std::string_view digits = cursor.rest().substr(0, most);
    std::uint32_t code = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
    const auto length = static_cast<std::size_t>(end - digits.data());
    cursor.skip(length);
    return length >= fewest && code <= 0x10FFFF ? std::optional<char32_t>(code) : std::nullopt;
}

/// After the backslash.
std::optional<char32_t> scanEscape(Cursor& cursor) {
    using namespace std::string_view_literals;
    constexpr std::u32string_view letters = U"'\"\\0abfnrtv";
    constexpr std::u32string_view meanings = U"'\"\\\0\a\b\f\n\r\t\v"sv;
    if (cursor.atLineEnd())
        return std::nullopt;
    switch (const char32_t letter = cursor.take()) {
        case 'x': return scanHexadecimal(cursor, 1, 4);
        case 'u': return scanHexadecimal(cursor, 4, 4);
        case 'U': return scanHexadecimal(cursor, 8, 8);
        default:
            const std::size_t index = letters.find(letter);
            return index < meanings.size() ? std::optional(meanings[index]) : std::nullopt;
    }
}

void scanOneCharacter(Cursor& cursor, StringStyle style, std::u16string& text) {
    const std::size_t begin = cursor.offset();
    char32_t code = cursor.take();
    if (code == '\\' && !style.isVerbatim) {
        const std::optional<char32_t> escaped = scanEscape(cursor);
        if (!escaped)
            cursor.reporter().error(cursor.spanFrom(begin),
                                    R"(this is not a valid escape sequence; for a backslash, write '\\')");
        code = escaped.value_or('?');
    } else if (code == replacementCharacter && text.rfind(replacementCharacter) == std::u16string::npos) {
        cursor.reporter().error(cursor.spanFrom(begin),
                                "this character could not be decoded: save the file as UTF-8");
    }
    appendUtf16(text, code);
}

bool runsOut(const Cursor& cursor, StringStyle style) {
    return style.isVerbatim ? cursor.atEnd() : cursor.atLineEnd();
}

}  // namespace

Literal scanCharacter(Cursor& cursor) {
    const std::size_t begin = cursor.offset();
    cursor.skip(1);
    std::u16string text;
    while (!cursor.atLineEnd() && cursor.peek() != '\'')
        scanOneCharacter(cursor, {}, text);
    if (!cursor.accept("'"))
        cursor.reporter().error(cursor.spanFrom(begin), "this character literal has no closing quote");
    else if (text.size() != 1)
        cursor.reporter().error(
            cursor.spanFrom(begin),
            "a character literal holds exactly one character; a string takes double quotes");
    return {TypeKind::Char, std::int64_t{text[0]}};
}

std::u16string scanText(Cursor& cursor, StringStyle style) {
    std::u16string text;
    while (!runsOut(cursor, style)) {
        const char next = cursor.peek();
        const bool isBrace = style.isInterpolated && (next == '{' || next == '}');
        if (isBrace || next == '"') {
            const bool isDoubled = cursor.peek(1) == next && (isBrace || style.isVerbatim);
            if (!isDoubled)
                break;
            cursor.skip(1);
        }
        scanOneCharacter(cursor, style, text);
    }
    return text;
}

std::u16string scanFormat(Cursor& cursor, StringStyle style) {
    std::u16string format;
    while (!runsOut(cursor, style) && cursor.peek() != '}' && cursor.peek() != '"')
        scanOneCharacter(cursor, style, format);
    return format;
}

}  // namespace gclab::language::syntax
