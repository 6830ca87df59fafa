#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// .NET's standard and custom numeric formats, as Mono applies them in the invariant culture. Each function
// gives nothing for a format that Mono refuses.

namespace gclab::vm {

/// `bits` is the width of the value's type, to which "X" cuts a negative value.
std::optional<std::u16string> formatSigned(std::int64_t value, int bits, std::u16string_view format);
std::optional<std::u16string> formatUnsigned(std::uint64_t value, std::u16string_view format);
std::optional<std::u16string> formatDouble(double value, std::u16string_view format);
std::optional<std::u16string> formatSingle(float value, std::u16string_view format);

}  // namespace gclab::vm
