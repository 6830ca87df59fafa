#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/language/checked_tree.h"
#include "core/language/syntax/declarations.h"

// What the checker knows of each symbol, beyond what symbols.h tells later stages.

namespace gclab::language {

using syntax::MemberKind;
using syntax::Modifier;
using syntax::Modifiers;
using syntax::Passing;

struct Member;
struct MethodSymbol;
struct TypeSymbol;

enum class Access { Private, Protected, Internal, ProtectedInternal, Public };

/// For what is worked out on demand, and might depend on itself.
enum class Progress { NotStarted, Started, Done };

struct Namespace {
    struct Contents {
        std::unordered_map<std::string_view, Namespace*> namespaces;
        std::unordered_map<std::string_view, TypeSymbol*> types;
    };

    std::string fullName;
    /// Apart, so that a name may be in both.
    Contents user;
    Contents library;
    /// One of .NET's that the library has nothing in. Only users see it.
    bool isPlaceholder = false;

    Contents& contents(bool ofLibrary) { return ofLibrary ? library : user; }
};

/// What a name stands for: one of the three, or nothing.
struct Found {
    const Namespace* space = nullptr;
    TypeSymbol* type = nullptr;
    /// A field, constant or property, or the overloads of a method.
    std::vector<const Member*> members;

    bool exists() const { return space != nullptr || type != nullptr || !members.empty(); }
};

/// The inside of one namespace declaration or one type declaration.
struct Scope {
    const Scope* outer = nullptr;
    bool isLibrary = false;
    /// One of these two.
    TypeSymbol* type = nullptr;
    Namespace* space = nullptr;
    std::vector<const Namespace*> imports;
    std::vector<TypeSymbol*> staticImports;
    std::unordered_map<std::string_view, Found> aliases;
};

/// The value of a constant, of an enum's member, or of an optional parameter.
struct ConstantValue {
    std::string_view name;
    Span span;
    const Scope* scope = nullptr;
    const Type* type = nullptr;
    /// An enum's member with no initialiser is one more than the previous, or else zero.
    const syntax::Expression* initializer = nullptr;
    ConstantValue* previous = nullptr;
    bool isParameterDefault = false;
    Progress progress = Progress::NotStarted;
    const Expression* result = nullptr;
};

struct Parameter {
    syntax::Identifier name;
    const Type* type = nullptr;
    Passing passing = Passing::Value;
    bool isParams = false;
    ConstantValue* defaultValue = nullptr;
};

struct LocalSymbol : Variable {
    Span span;
    /// Why it cannot be assigned, if so: "a foreach variable".
    std::string_view readOnlyAs;
    /// For a local constant.
    const Expression* constant = nullptr;
    /// A local's scope starts with its block, before it may be used.
    Progress declaration = Progress::Done;
    /// Whether some path may reach a use of it before an assignment.
    bool needsProof = false;
};

struct FieldSymbol : Field {
    bool isReadOnly = false;
};

struct Member {
    MemberKind kind{};
    std::string_view name;
    Span span;
    const TypeSymbol* owner = nullptr;
    const Scope* scope = nullptr;
    /// Null for a nested type or a default constructor.
    const syntax::MemberDeclaration* declaration = nullptr;
    /// With those that are implied: a constant is static, and an interface's member abstract.
    Modifiers modifiers;
    Access access = Access::Private;
    /// For a method, its result.
    const Type* type = nullptr;
    std::vector<Parameter> parameters;
    /// For an override, the member that started the chain of overrides.
    const Member* overridden = nullptr;

    /// For a field, or an automatic property.
    const FieldSymbol* field = nullptr;
    ConstantValue* constant = nullptr;
    MethodSymbol* method = nullptr;
    /// An override has those that it inherits too.
    MethodSymbol* getter = nullptr;
    MethodSymbol* setter = nullptr;
    TypeSymbol* nestedType = nullptr;

    bool isStatic() const { return modifiers.has(Modifier::Static); }
    bool isVirtual() const {
        return modifiers.hasAny({Modifier::Virtual, Modifier::Abstract, Modifier::Override});
    }
    bool isOverloadable() const { return method != nullptr || !parameters.empty(); }
    const Member& original() const { return overridden ? *overridden : *this; }
};

struct MethodSymbol : Method {
    /// Null for the static initialiser of a type with no static constructor.
    const Member* member = nullptr;
    Access access = Access::Private;
    syntax::Body body;
    /// For an override, the method that started the chain of overrides.
    const MethodSymbol* overridden = nullptr;
    /// Null until it is checked.
    mutable const Statement* checkedBody = nullptr;
    /// What its `: this(...)` calls, once it is checked.
    mutable const MethodSymbol* nextConstructor = nullptr;

    bool isAbstract() const { return member != nullptr && member->modifiers.has(Modifier::Abstract); }
    const MethodSymbol& original() const { return overridden ? *overridden : *this; }
};

struct TypeSymbol : Type {
    /// A partial type has several.
    struct Part {
        const syntax::TypeDeclaration* declaration = nullptr;
        const Scope* inside = nullptr;
    };

    std::vector<Part> parts;
    const TypeSymbol* outer = nullptr;
    bool isLibrary = false;
    Modifiers modifiers;
    Access access = Access::Public;

    Progress bases = Progress::NotStarted;
    /// Where its members are looked for: itself, and then what it inherits from, nearest first.
    std::vector<const TypeSymbol*> ancestry;
    /// All that it implements or extends, and of those the ones that its own declaration brings.
    std::vector<const TypeSymbol*> interfaces;
    std::vector<const TypeSymbol*> ownInterfaces;

    /// Its own, in declared order.
    std::vector<Member*> members;
    /// Without the static constructor and explicit implementations, which have no name to look up.
    std::unordered_map<std::string_view, std::vector<const Member*>> membersByName;
    std::vector<const MethodSymbol*> methods;
    /// From an original virtual method, or an interface's method, to what this type puts in its place.
    std::unordered_map<const Method*, const MethodSymbol*> dispatch;
    /// A struct with nothing in it but other such structs, which is never unassigned.
    bool isEmptyStruct = false;

    bool isStatic() const { return modifiers.has(Modifier::Static); }
    bool isSealed() const {
        return kind == TypeKind::Class ? modifiers.hasAny({Modifier::Sealed, Modifier::Static})
                                       : kind != TypeKind::Interface;
    }
    /// Its own.
    const std::vector<const Member*>& membersNamed(std::string_view memberName) const {
        static const std::vector<const Member*> none;
        const auto found = membersByName.find(memberName);
        return found == membersByName.end() ? none : found->second;
    }
};

// The checker makes every symbol, so each is of the derived class.
inline const TypeSymbol& symbolOf(const Type* type) {
    return static_cast<const TypeSymbol&>(*type);
}
inline const MethodSymbol& symbolOf(const Method* method) {
    return static_cast<const MethodSymbol&>(*method);
}
inline const FieldSymbol& symbolOf(const Field* field) {
    return static_cast<const FieldSymbol&>(*field);
}
inline const LocalSymbol& symbolOf(const Variable* variable) {
    return static_cast<const LocalSymbol&>(*variable);
}

/// For messages: "List.Add", or "List" for its constructor.
std::string describe(const Member& member);
std::string_view describe(Access access);

}  // namespace gclab::language
