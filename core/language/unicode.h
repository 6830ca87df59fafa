#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gclab::language {

inline constexpr char32_t replacementCharacter = 0xFFFD;

struct Character {
    char32_t code = 0;
    /// In bytes.
    std::size_t length = 0;
};

/// Of UTF-8 text that is not empty. A malformed byte gives the replacement character.
Character firstCharacter(std::string_view text);
inline bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool isWhiteSpace(char32_t code);
bool isPrintable(char32_t code);
bool startsIdentifier(char32_t code);
bool continuesIdentifier(char32_t code);

void appendUtf16(std::u16string& text, char32_t code);
std::u16string toUtf16(std::string_view text);

}  // namespace gclab::language
