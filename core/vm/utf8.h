#pragma once

#include <string>
#include <string_view>

namespace gclab::vm {

bool isHighSurrogate(char16_t unit);

/// A surrogate without its partner becomes U+FFFD.
std::string toUtf8(std::u16string_view text);

}  // namespace gclab::vm
