#pragma once

#include <cstdint>
#include <string>

#include "core/language/symbols.h"

// Numbers and enums whose type is known only at run time.

namespace gclab::vm {

/// Calls `action` with a zero of the C++ type that holds a number of this kind.
template <class Action>
auto withNumberType(language::TypeKind kind, Action action) {
    using enum language::TypeKind;
    switch (kind) {
        case Bool:
        case Byte: return action(std::uint8_t{});
        case SByte: return action(std::int8_t{});
        case Short: return action(std::int16_t{});
        case Char:
        case UShort: return action(std::uint16_t{});
        case Int: return action(std::int32_t{});
        case UInt: return action(std::uint32_t{});
        case Long: return action(std::int64_t{});
        case Float: return action(float{});
        case Double: return action(double{});
        default: return action(std::uint64_t{});
    }
}

/// As C# prints an integer or an enum: "42", "Hearts", "Read, Write".
std::string textOfInteger(std::int64_t value, const language::Type& type);

}  // namespace gclab::vm
