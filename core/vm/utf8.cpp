#include "core/vm/utf8.h"

#include <array>

#include <utf8proc.h>

namespace gclab::vm {
namespace {

constexpr utf8proc_int32_t replacementCharacter = 0xFFFD;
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

}  // namespace gclab::vm
