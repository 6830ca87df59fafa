#include "core/vm/utf8.h"

#include <array>

#include <utf8proc.h>

namespace gclab::vm {
namespace {

constexpr char16_t replacementCharacter = 0xFFFD;
constexpr char16_t firstHighSurrogate = 0xD800;
constexpr char16_t firstLowSurrogate = 0xDC00;
constexpr utf8proc_int32_t firstAstral = 0x10000;

}  // namespace

bool isHighSurrogate(char16_t unit) {
    return unit >> 10 == firstHighSurrogate >> 10;
}

std::string toUtf8(std::u16string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        utf8proc_int32_t point = text[i];
        if (isHighSurrogate(text[i]) && i + 1 < text.size() && text[i + 1] >> 10 == firstLowSurrogate >> 10)
            point = firstAstral + ((point - firstHighSurrogate) << 10) + (text[++i] - firstLowSurrogate);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto size = utf8proc_encode_char(utf8proc_codepoint_valid(point) ? point : replacementCharacter,
                                               bytes.data());
        result.append(bytes.begin(), bytes.begin() + size);
    }
    return result;
}

std::u16string toUtf16(std::string_view text) {
    std::u16string result;
    while (!text.empty()) {
        utf8proc_int32_t point = 0;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                           std::ssize(text), &point);
        text.remove_prefix(size > 0 ? size : 1);
        if (point < firstAstral)
            result += size > 0 ? static_cast<char16_t>(point) : replacementCharacter;
        else
            result += {static_cast<char16_t>(firstHighSurrogate + ((point - firstAstral) >> 10)),
                       static_cast<char16_t>(firstLowSurrogate + (point & 0x3FF))};
    }
    return result;
}

}  // namespace gclab::vm
