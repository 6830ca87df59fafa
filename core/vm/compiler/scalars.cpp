#include "core/vm/compiler/scalars.h"

namespace gclab::vm {

std::optional<Scalar> scalarOf(const language::Type& type) {
    using enum language::TypeKind;
    switch (type.storedKind()) {
        case SByte: return Scalar::I8;
        case Bool:
        case Byte: return Scalar::U8;
        case Short: return Scalar::I16;
        case Char:
        case UShort: return Scalar::U16;
        case Int: return Scalar::I32;
        case UInt: return Scalar::U32;
        case Long: return Scalar::I64;
        case ULong: return Scalar::U64;
        case Float: return Scalar::F32;
        case Double: return Scalar::F64;
        case Void:
        case Struct: return std::nullopt;
        default: return Scalar::Ref;
    }
}

Scalar storedAs(Scalar scalar) {
    if (scalar == Scalar::F32)
        return Scalar::U32;
    return scalar == Scalar::U64 || scalar == Scalar::F64 ? Scalar::I64 : scalar;
}

Scalar extendedTo64(Scalar scalar) {
    return scalar == Scalar::U64 || isFloating(scalar) ? scalar : Scalar::I64;
}

bool widens(Scalar from, Scalar to) {
    if (from == to || isFloating(from) || isFloating(to))
        return from == to;
    // The integers are listed by width, the signed one first.
    const auto width = [](Scalar scalar) { return static_cast<int>(scalar) / 2; };
    const auto isSigned = [](Scalar scalar) { return static_cast<int>(scalar) % 2 == 0; };
    return width(to) > width(from) && (isSigned(to) || !isSigned(from));
}

}  // namespace gclab::vm
