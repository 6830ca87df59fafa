#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "core/language/source.h"

namespace gclab::language {

/// A value known at compile time, which its type says how to read. Integers, characters, booleans and enums
/// are held extended to 64 bits (a ulong as its bit pattern), a float as the double of equal value, and null
/// as the monostate.
using Constant = std::variant<std::monostate, std::int64_t, double, std::u16string>;

enum class TypeKind {
    Void,
    Bool,
    Char,
    SByte,
    Byte,
    Short,
    UShort,
    Int,
    UInt,
    Long,
    ULong,
    Float,
    Double,
    Enum,
    Struct,
    /// A type parameter, such as `T`. This and the next two are the checker's own: the VM never sees them.
    Parameter,
    /// Of what takes its type from where it stands, as a lambda does.
    Untyped,
    /// A type parameter whose arguments are all reference types.
    ReferenceParameter,
    Class,
    Interface,
    Array,
    /// The type of the literal `null`.
    Null,
    /// Stands in after a mistake, so that it is reported once. A checked program has none.
    Error
};

struct Field;
struct Method;

/// There is one Type for each type, so they compare by address. `int` is the library's `System.Int32`.
struct Type {
    struct Enumerator {
        std::string name;
        std::int64_t value = 0;
    };

    TypeKind kind = TypeKind::Error;
    /// As C# spells it, without the namespace: "int[]", "Outer.Inner".
    std::string name;
    /// As .NET prints it: "System.Int32[]", "Space.Outer+Inner".
    std::string fullName;
    Span span;
    /// Null for `object` and interfaces. Structs, enums and arrays derive from their library classes.
    const Type* base = nullptr;
    /// An array's element type, or an enum's underlying type.
    const Type* element = nullptr;
    int rank = 0;
    /// Its own instance fields, in declared order, with those behind automatic properties.
    std::vector<const Field*> fields;
    std::vector<Enumerator> enumerators;
    /// Whether an enum has the `[Flags]` attribute.
    bool isFlags = false;
    /// Whether it is a `T?`, whose two fields say if it has a value, and hold that value.
    bool isNullable = false;
    /// Runs the static field initialisers and then the static constructor. Null if it has neither.
    const Method* staticInitializer = nullptr;
    bool hasStaticConstructor = false;

    bool isReference() const { return kind >= TypeKind::ReferenceParameter; }
    /// For an enum, the kind of its underlying type.
    TypeKind storedKind() const { return kind == TypeKind::Enum ? element->kind : kind; }
};

/// Constants have no Field: each use is an expression with a constant value.
struct Field {
    std::string name;
    const Type* type = nullptr;
    const Type* owner = nullptr;
    bool isStatic = false;
    Span span;
};

/// A parameter, a local, `this`, or a temporary that the checker made.
struct Variable {
    std::string name;
    const Type* type = nullptr;
    /// It names another variable's storage: a `ref` or `out` parameter, or the `this` of a value type.
    bool byReference = false;
};

/// Methods, constructors, accessors and operators alike.
struct Method {
    /// Accessors are `get_Name`, `set_Name` and `get_Item`, and constructors `.ctor`.
    std::string name;
    const Type* owner = nullptr;
    Span span;
    /// Null if it is static.
    const Variable* self = nullptr;
    std::vector<const Variable*> parameters;
    /// Void for a constructor.
    const Type* result = nullptr;
    bool isConstructor = false;
    /// An `extern` method of the library, which has no body: the VM supplies it.
    bool isNative = false;
};

}  // namespace gclab::language
