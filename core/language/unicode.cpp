#include "core/language/unicode.h"

#include <utf8proc.h>

namespace gclab::language {
namespace {

bool hasCategory(char32_t code, utf8proc_category_t first, utf8proc_category_t last) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
    return category >= first && category <= last;
}

}  // namespace

Character firstCharacter(std::string_view text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                     static_cast<utf8proc_ssize_t>(text.size()), &code);
    if (length <= 0)
        return {replacementCharacter, 1};
    return {static_cast<char32_t>(code), static_cast<std::size_t>(length)};
}

bool isWhiteSpace(char32_t code) {
    if (code < 0x80)
        return code == ' ' || (code >= '\t' && code <= '\r');
    constexpr std::u32string_view invisible = U"\u0085\u200B\uFEFF";
    return hasCategory(code, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP) ||
           invisible.find(code) != std::u32string_view::npos;
}

bool isPrintable(char32_t code) {
    return hasCategory(code, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_SO);
}

bool startsIdentifier(char32_t code) {
    if (code < 0x80)
        return code == '_' || (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
    return hasCategory(code, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO) ||
           hasCategory(code, UTF8PROC_CATEGORY_NL, UTF8PROC_CATEGORY_NL);
}

bool continuesIdentifier(char32_t code) {
    if (code < 0x80)
        return startsIdentifier(code) || (code >= '0' && code <= '9');
    return hasCategory(code, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_MC) ||
           hasCategory(code, UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_NL) ||
           hasCategory(code, UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PC);
}

void appendUtf16(std::u16string& text, char32_t code) {
    if (code < 0x10000) {
        text += static_cast<char16_t>(code);
        return;
    }
    text += static_cast<char16_t>(0xD800 + ((code - 0x10000) >> 10));
    text += static_cast<char16_t>(0xDC00 + (code & 0x3FF));
}

std::u16string toUtf16(std::string_view text) {
    std::u16string result;
    while (!text.empty()) {
        const Character next = firstCharacter(text);
        appendUtf16(result, next.code);
        text.remove_prefix(next.length);
    }
    return result;
}

}  // namespace gclab::language
