#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <tuple>

#include "core/language/checked_tree.h"

namespace gclab::vm {

using language::BinaryOperator;

/// A value that fits one register. Registers are 64 bits, and hold integers extended to that width, so
/// widening costs nothing. They hold references as a slot does.
enum class Scalar : std::uint8_t { I8, U8, I16, U16, I32, U32, I64, U64, F32, F64, Ref };

/// What an instruction does with its operands a, b, c and d. A register is named by its offset in the frame.
/// A pointer takes two: its owner, which is null for frames and statics, and an offset from that.
enum class Action : std::uint8_t {
    Enter,          ///< Starts a basic block: counts the entry in b and c, and spends a of fuel.
    Stop,           ///< Leaves the interpreter.
    Move,           ///< a = b
    Constant,       ///< a = the 64 bits of b and c
    Copy,           ///< a = the c bytes at b
    Zero,           ///< a = c zero bytes
    Binary,         ///< a = b op c
    Compare,        ///< a = b op c
    Convert,        ///< a = b
    Load,           ///< a = the place b, c
    Store,          ///< The place b, c = a. For an element, d is the array's declared type.
    AddressOf,      ///< a = a pointer to the place b, c. For an element, d is the array's declared type.
    LoadStruct,     ///< a = the struct of shape d, c bytes past the pointer b
    StoreStruct,    ///< The reverse.
    LoadCharacter,  ///< a = character c of the string b
    Index,          ///< Folds the index c, of dimension d of the array b, into the row-major index a.
    IndexTwice,     ///< The same for both indices of a rectangle of scalars: c, and register number d.
    CheckNull,      ///< Faults if a is null.
    NewObject,      ///< a = a new object of type d and b bytes
    NewArray,       ///< a = a new array of type d and length b
    NewRectangle,   ///< a = a new array of type d, whose lengths are in the registers from b on
    TypeTest,       ///< a = whether b passes the test whose row starts at c
    Cast,           ///< a = b if it passes test c. Otherwise null or, if Checked, a fault.
    Jump,           ///< To c, which like every target is a distance in bytes.
    Branch,         ///< To c if a op b.
    Switch,         ///< To where table c says for a.
    Call,           ///< a = the function at c, whose frame starts at b. Checked, it tests `this` for null.
    CallVirtual,    ///< Likewise, by the row of virtual methods that starts at c.
    CallNative,     ///< Likewise, of native c.
    Initialize,     ///< Calls, unless static initialiser d has started before.
    Return,         ///< Returns a.
    ReturnStruct,   ///< Returns the c bytes at a.
    Throw,          ///< Throws a, in the manner d of `Throwing`.
    Catch,          ///< a = the exception being thrown
    EndFilter,      ///< Goes on throwing a, with the `FilterOutcome` d.
    // Only a run that is watched has these, but for the first, which a collector may ask for too.
    Statement,           ///< A statement of the user's, of kind c, is about to run.
    Allocated,           ///< Tells the watcher of the new object a.
    WatchedStore,        ///< A Store of a reference, which tells the watcher.
    WatchedStoreStruct,  ///< Likewise.
};

enum class Throwing : std::uint16_t {
    Anew,
    /// `throw;`, which keeps the stack trace.
    Again,
    /// By a handler that has not caught it.
    PassingOn
};

/// How the filters of one `try` have ended.
enum class FilterOutcome : std::uint16_t { Unwanted, Wanted, Threw };

constexpr bool isWatching(Action action) {
    return action >= Action::Statement;
}

constexpr bool callsBytecode(Action action) {
    return action == Action::Call || action == Action::CallVirtual || action == Action::Initialize;
}

constexpr bool mayCollect(Action action) {
    return callsBytecode(action) || action == Action::CallNative || action == Action::NewObject ||
           action == Action::NewArray || action == Action::NewRectangle;
}

constexpr bool fallsThrough(Action action) {
    return action != Action::Jump && action != Action::Switch && action != Action::Return &&
           action != Action::ReturnStruct && action != Action::Throw && action != Action::EndFilter;
}

constexpr bool endsBlock(Action action) {
    return !fallsThrough(action) || callsBytecode(action) || action == Action::Branch;
}

enum class Mode : std::uint8_t {
    Plain,
    Immediate,  ///< The right operand is a number, not a register.
    Checked,
    Negated,  ///< Branches unless the comparison holds, which for NaN is no other comparison.
    // The kinds of place.
    Frame,    ///< At b.
    Static,   ///< At the address c.
    Field,    ///< c bytes into the object b.
    Pointer,  ///< c bytes past the pointer b.
    Element,  ///< Element c of the array b.
};

/// An action in one of its variants. The interpreter has one specialised handler for each.
struct Operation {
    Action action{};
    Mode mode = Mode::Plain;
    Scalar scalar = Scalar::I64;
    BinaryOperator op{};
    /// For Convert.
    Scalar from = Scalar::I64;

    constexpr auto operator<=>(const Operation&) const = default;
};

/// The C++ type of a number.
template <Scalar S>
using NumberOf =
    std::tuple_element_t<static_cast<std::size_t>(S),
                         std::tuple<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                                    std::uint32_t, std::int64_t, std::uint64_t, float, double>>;

constexpr bool isFloating(Scalar scalar) {
    return scalar == Scalar::F32 || scalar == Scalar::F64;
}

constexpr bool divides(BinaryOperator op) {
    return op == BinaryOperator::Divide || op == BinaryOperator::Remainder;
}

constexpr bool isCommutative(BinaryOperator op) {
    using enum BinaryOperator;
    return op == Add || op == Multiply || op == And || op == Or || op == Xor || op == Equal || op == NotEqual;
}

/// A divisor that is immediate cannot cause a fault.
constexpr bool mayBeImmediate(BinaryOperator op, std::int32_t operand) {
    return !divides(op) || operand > 0;
}

constexpr BinaryOperator opposite(BinaryOperator comparison) {
    using enum BinaryOperator;
    switch (comparison) {
        case Equal: return NotEqual;
        case NotEqual: return Equal;
        case Less: return GreaterOrEqual;
        case LessOrEqual: return Greater;
        case Greater: return LessOrEqual;
        default: return Less;
    }
}

/// The Branch that is taken if the comparison comes out as `when`.
constexpr Operation branchOn(Operation comparison, bool when) {
    comparison.action = Action::Branch;
    if (!when && isFloating(comparison.scalar))
        comparison.mode = Mode::Negated;
    else if (!when)
        comparison.op = opposite(comparison.op);
    return comparison;
}

enum class Opcode : std::uint16_t {};

/// Every operation that exists, in order. An opcode is an index into it.
class InstructionSet {
public:
    static constexpr std::size_t capacity = 384;

    constexpr InstructionSet() {
        using enum Action;
        for (const Action action :
             {Enter,       Stop,          Move,   Constant,  Copy,        Zero,         LoadStruct,
              StoreStruct, LoadCharacter, Index,  NewObject, NewArray,    NewRectangle, TypeTest,
              Cast,        Jump,          Switch, Call,      CallVirtual, CallNative,   Initialize,
              Return,      ReturnStruct,  Throw,  Catch,     CheckNull,   EndFilter})
            add({action});
        add({Cast, Mode::Checked});
        add({Call, Mode::Checked});
        for (const Scalar width : {U8, U16, I32, I64})
            add({IndexTwice, Mode::Plain, width});
        addArithmetic();
        addComparisons();
        addConversions();
        addPlaces();
        addWatching();
        std::sort(operations_.begin(), operations_.begin() + size_);
    }

    constexpr std::size_t size() const { return size_; }
    constexpr Operation operator[](std::size_t opcode) const { return operations_[opcode]; }

    constexpr Opcode opcodeOf(Operation operation) const {
        const auto* found = std::lower_bound(operations_.begin(), operations_.begin() + size_, operation);
        if (*found != operation)
            throw std::logic_error{"no such operation"};
        return static_cast<Opcode>(found - operations_.begin());
    }

private:
    using enum Scalar;
    using enum BinaryOperator;

    constexpr void add(Operation operation) { operations_.at(size_++) = operation; }

    constexpr void addArithmetic() {
        for (const Scalar scalar : {I32, U32, I64, U64}) {
            for (const auto op :
                 {Add, Subtract, Multiply, Divide, Remainder, ShiftLeft, ShiftRight, And, Or, Xor})
                for (const Mode mode : {Mode::Plain, Mode::Immediate})
                    add({Action::Binary, mode, scalar, op});
            for (const auto op : {Add, Subtract, Multiply})
                add({Action::Binary, Mode::Checked, scalar, op});
        }
        for (const Scalar scalar : {F32, F64})
            for (const auto op : {Add, Subtract, Multiply, Divide, Remainder})
                add({Action::Binary, Mode::Plain, scalar, op});
    }

    constexpr void addComparisons() {
        for (const auto op : {Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual}) {
            for (const Scalar scalar : {I64, U64, F32, F64}) {
                add({Action::Compare, Mode::Plain, scalar, op});
                add({Action::Branch, Mode::Plain, scalar, op});
                add({Action::Branch, isFloating(scalar) ? Mode::Negated : Mode::Immediate, scalar, op});
            }
        }
    }

    constexpr void addConversions() {
        for (const Scalar from : {I64, U64, F32, F64}) {
            for (const Scalar to : {I8, U8, I16, U16, I32, U32, I64, U64, F32, F64}) {
                add({Action::Convert, Mode::Plain, to, {}, from});
                if (!isFloating(to))
                    add({Action::Convert, Mode::Checked, to, {}, from});
            }
        }
    }

    constexpr void addPlaces() {
        for (const Mode mode : {Mode::Frame, Mode::Static, Mode::Field, Mode::Pointer, Mode::Element}) {
            add({Action::AddressOf, mode});
            for (const Scalar scalar : {I8, U8, I16, U16, I32, U32, I64, Ref}) {
                add({Action::Load, mode, scalar});
                add({Action::Store, mode, scalar});
            }
        }
    }

    constexpr void addWatching() {
        for (const Action action : {Action::Statement, Action::Allocated, Action::WatchedStoreStruct})
            add({action});
        for (const Mode mode : {Mode::Static, Mode::Field, Mode::Pointer, Mode::Element})
            add({Action::WatchedStore, mode, Ref});
    }

    std::array<Operation, capacity> operations_{};
    std::size_t size_ = 0;
};

inline constexpr InstructionSet instructionSet;

}  // namespace gclab::vm
