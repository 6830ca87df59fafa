#pragma once

#include <exception>
#include <string_view>

#include "core/events/enum_array.h"

namespace gclab::vm {

/// The exceptions that the VM raises by itself.
enum class Fault {
    NullReference,
    IndexOutOfRange,
    DivideByZero,
    Overflow,
    InvalidCast,
    ArrayTypeMismatch,
    OutOfMemory,
    StackOverflow,
    Count
};

struct FaultText {
    std::string_view type;
    std::u16string_view message;
};

inline constexpr EnumArray<Fault, FaultText> faultTexts{{{
    {"System.NullReferenceException", u"Object reference not set to an instance of an object"},
    {"System.IndexOutOfRangeException", u"Index was outside the bounds of the array."},
    {"System.DivideByZeroException", u"Attempted to divide by zero."},
    {"System.OverflowException", u"Arithmetic operation resulted in an overflow."},
    {"System.InvalidCastException", u"Specified cast is not valid."},
    {"System.ArrayTypeMismatchException",
     u"Attempted to access an element as a type incompatible with the array."},
    {"System.OutOfMemoryException", u"Out of memory"},
    {"System.StackOverflowException", u"The requested operation caused a stack overflow."},
}}};

/// Carries a fault out of the interpreter or a native, to the Machine, which throws it in the program.
struct FaultRaised : std::exception {
    explicit FaultRaised(Fault raised) : fault{raised} {}
    Fault fault;
};

}  // namespace gclab::vm
