#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/language/node.h"
#include "core/language/symbols.h"

// The checker's result: every name is resolved, every conversion is explicit, and what is only shorthand
// (foreach, `??`, initialisers, concatenation, user-defined operators) is spelt out in the forms below.
// Operands are evaluated in the order of their members. A Program owns all of it.
//
// A few forms, marked "Lowered", never reach the VM: the passes in `lowering` rewrite them into the others.

namespace gclab::language {

struct Expression;
struct Statement;
struct UntypedValue;
using Expressions = std::vector<const Expression*>;

/// The expression's constant value or, if it has none, the all-zero value of its type.
struct Literal {};

struct VariableAccess {
    const Variable* variable = nullptr;
};

struct FieldAccess {
    /// Null for a static field.
    const Expression* receiver = nullptr;
    const Field* field = nullptr;
};

struct ElementAccess {
    const Expression* array = nullptr;
    /// Each is an int or a long.
    Expressions indices;
    /// In `a[i] = F()`, an element that is a struct as written is found before F runs, and any other after.
    bool isFoundBeforeValue = false;
};

/// A receiver of a value type is passed by reference if it is a variable, field or element, and is otherwise
/// copied first. The method is then its own, not virtual; for an inherited one the checker boxes it.
struct Call {
    const Method* method = nullptr;
    /// Null for a static method.
    const Expression* receiver = nullptr;
    /// One for each parameter. For a parameter by reference it is a variable, field or element.
    Expressions arguments;
    /// Whether the receiver's own type chooses the method, by `Program::overrideOf`.
    bool isVirtual = false;
};

/// A property or an indexer as the target of an Assign or an Update. To read one is a Call.
struct PropertyTarget {
    const Method* getter = nullptr;
    const Method* setter = nullptr;
    const Expression* receiver = nullptr;
    Expressions arguments;
    bool isVirtual = false;
};

/// A class or a struct. `new S()` of a struct is a Literal.
struct NewObject {
    const Method* constructor = nullptr;
    Expressions arguments;
};

struct NewArray {
    /// One for each dimension: an int or a long.
    Expressions lengths;
    /// None, or all of them in row-major order.
    Expressions elements;
};

enum class UnaryOperator { Negate, Not, Complement };

struct Unary {
    UnaryOperator op{};
    const Expression* operand = nullptr;
    /// Whether overflow throws.
    bool checked = false;
};

enum class BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual
};

/// Both operands are of one type, which is int, uint, long, ulong, float, double or bool, but a shift's count
/// is an int. Equal and NotEqual also compare any two references by identity.
struct Binary {
    BinaryOperator op{};
    const Expression* left = nullptr;
    const Expression* right = nullptr;
    bool checked = false;
};

/// `&&` and `||`. The right operand is skipped when the left one equals `decidingValue`.
struct ShortCircuit {
    bool decidingValue = false;
    const Expression* left = nullptr;
    const Expression* right = nullptr;
};

struct Conditional {
    const Expression* condition = nullptr;
    const Expression* whenTrue = nullptr;
    const Expression* whenFalse = nullptr;
};

enum class Conversion {
    /// Nothing to do: the same type, or a reference that is known to fit. The result is a copy, never a
    /// variable, which is also how a readonly struct is kept from its own methods.
    Identity,
    /// Between any two of the numbers, char and enums.
    Numeric,
    CheckedNumeric,
    Box,
    Unbox,
    /// Throws InvalidCastException if the reference does not fit.
    Downcast,
    /// `as`: gives null if the reference does not fit.
    TryDowncast,
    /// To or from a nullable type, or between tuples. The checker spells it out, so no Convert has it.
    Composite
};

/// To the type of the expression.
struct Convert {
    Conversion conversion{};
    const Expression* operand = nullptr;
};

/// `is`. A value type matches its boxes. Once lowered, the operand is a reference.
struct TypeTest {
    const Expression* operand = nullptr;
    const Type* type = nullptr;
};

/// The target is a variable, field, element or PropertyTarget.
struct Assign {
    const Expression* target = nullptr;
    const Expression* value = nullptr;
};

/// `+=`, `++` and their like. Reads the target once, then stores `value`, in which OldValue stands exactly
/// once, as the first thing evaluated, for what was read.
struct Update {
    const Expression* target = nullptr;
    const Expression* value = nullptr;
    bool yieldsOldValue = false;
};

struct OldValue {};

/// Evaluates the steps for their effects, and then gives the result.
struct Sequence {
    Expressions steps;
    const Expression* result = nullptr;
};

/// Lowered. A delegate for a lambda, a local function or a method.
struct NewDelegate {
    const Method* method = nullptr;
    /// What the method is called on, or the first argument of an extension method. Null if there is neither.
    const Expression* receiver = nullptr;
    bool isVirtual = false;
};

/// Lowered. `(a, b)`.
struct NewTuple {
    Expressions elements;
};

/// Lowered. `yield return`, which is all that its Evaluate does.
struct Yield {
    const Expression* value = nullptr;
};

/// Only while it is being checked: a value that waits to be converted to a type.
struct Untyped {
    const UntypedValue* meaning = nullptr;
};

struct Expression {
    std::variant<Literal, VariableAccess, FieldAccess, ElementAccess, Call, PropertyTarget, NewObject,
                 NewArray, Unary, Binary, ShortCircuit, Conditional, Convert, TypeTest, Assign, Update,
                 OldValue, Sequence, NewDelegate, NewTuple, Yield, Untyped>
        form;
    const Type* type = nullptr;
    Span span;
    /// Counted on entry, before the operands. Empty for what the checker added.
    std::optional<NodeId> node;
    /// Set if C# calls this a constant expression. The form keeps its operands, so that they are counted.
    std::optional<Constant> constant;
};

struct Label {
    /// How many Try statements enclose it.
    int tryDepth = 0;
};

/// The scope of the variables that its statements declare.
struct Block {
    std::vector<const Statement*> statements;
    /// Lowered. Its local functions.
    std::vector<const Method*> functions;
    /// False if, to a lambda that captures them, its variables are those of the Block around it.
    bool isScope = true;
};

/// Temporaries, and variables declared inside an expression, have none: they are simply assigned.
struct Declare {
    const Variable* variable = nullptr;
    /// May be null.
    const Expression* value = nullptr;
};

struct Evaluate {
    const Expression* expression = nullptr;
};

struct If {
    const Expression* condition = nullptr;
    const Statement* then = nullptr;
    /// May be null.
    const Statement* otherwise = nullptr;
};

struct Loop {
    /// Null means always.
    const Expression* condition = nullptr;
    const Statement* body = nullptr;
    /// After the body, where `next` is.
    Expressions steps;
    /// False for `do`.
    bool testsFirst = true;
    const Label* next = nullptr;
    const Label* exit = nullptr;
};

/// Jumps on an int, uint, long or ulong. The sections are the statements that follow it in its Block.
struct Switch {
    struct Case {
        std::int64_t value = 0;
        const Label* label = nullptr;
    };

    const Expression* value = nullptr;
    std::vector<Case> cases;
    const Label* otherwise = nullptr;
};

struct PlaceLabel {
    const Label* label = nullptr;
};

/// Also `break` and `continue`.
struct Goto {
    const Label* label = nullptr;
};

struct Return {
    /// May be null.
    const Expression* value = nullptr;
};

/// `throw;` throws its Catch's `exception` again.
struct Throw {
    const Expression* exception = nullptr;
};

struct Try {
    struct Catch {
        /// Never null. It receives the exception, and its type is the one that is caught.
        const Variable* exception = nullptr;
        const Statement* body = nullptr;
        /// May be null. It is tried before any `finally` block runs for the exception.
        const Expression* filter = nullptr;
    };

    const Statement* body = nullptr;
    std::vector<Catch> catches;
    /// May be null.
    const Statement* finally = nullptr;
};

struct Statement {
    std::variant<Block, Declare, Evaluate, If, Loop, Switch, PlaceLabel, Goto, Return, Throw, Try> form;
    Span span;
    /// Counted once each time the statement is entered.
    std::optional<NodeId> node;
};

}  // namespace gclab::language
