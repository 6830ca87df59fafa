#pragma once

#include <map>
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

class Model;
struct Member;
struct MethodSymbol;
struct TypeSymbol;

using Types = std::vector<const Type*>;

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

    /// For a nested type: the instance that it was found in, whose type arguments it takes over.
    const TypeSymbol* foundIn = nullptr;

    bool exists() const { return space != nullptr || type != nullptr || !members.empty(); }
};

/// The inside of one namespace declaration or type declaration, or where some type parameters are known.
struct Scope {
    const Scope* outer = nullptr;
    bool isLibrary = false;
    /// At most one of these two.
    TypeSymbol* type = nullptr;
    Namespace* space = nullptr;
    std::vector<TypeSymbol*> typeParameters;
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
    /// For a ref local or a query's range variable: what it stands for, which may be evaluated again and
    /// again.
    const Expression* alias = nullptr;
    /// For a local function.
    const Member* function = nullptr;
    /// How many lambdas and local functions enclose it.
    mutable int depth = 0;
    /// A local's scope starts with its block, before it may be used.
    Progress declaration = Progress::Done;
    /// Whether some path may reach a use of it before an assignment.
    mutable bool needsProof = false;
    /// False for a parameter or a temporary.
    bool isDeclaredInBody = false;
};

struct FieldSymbol : Field {
    bool isReadOnly = false;
    /// Its member's place in the owner's `members`.
    std::size_t index = 0;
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
    /// Its place in the owner's `members`.
    std::size_t index = 0;
    /// A lambda or a local function, which is not among them.
    bool isLocal = false;
    /// For a generic method. It has no arguments until it is instantiated.
    Types typeParameters;
    Types typeArguments;
    /// For the member of an instance, or a generic method's instance: the member as it was written.
    const Member* written = nullptr;
    /// For an override, the member that started the chain of overrides.
    const Member* overridden = nullptr;

    /// For a field, an automatic property or a field-like event.
    const FieldSymbol* field = nullptr;
    ConstantValue* constant = nullptr;
    const MethodSymbol* method = nullptr;
    /// An override has those that it inherits too. An event's are its `add` and `remove`.
    const MethodSymbol* getter = nullptr;
    const MethodSymbol* setter = nullptr;
    TypeSymbol* nestedType = nullptr;

    bool isStatic() const { return modifiers.has(Modifier::Static); }
    bool isVirtual() const {
        return modifiers.hasAny({Modifier::Virtual, Modifier::Abstract, Modifier::Override});
    }
    bool isOverloadable() const { return method != nullptr || !parameters.empty(); }
    const Member& original() const { return overridden ? *overridden : *this; }
    const Member& definition() const { return written ? *written : *this; }
    bool awaitsTypeArguments() const { return typeParameters.size() != typeArguments.size(); }
    Types parameterTypes() const;
};

struct MethodSymbol : Method {
    /// Null for the static initialiser of a type with no static constructor.
    const Member* member = nullptr;
    Access access = Access::Private;
    syntax::Body body;
    /// For an override, the method that started the chain of overrides.
    mutable const MethodSymbol* overridden = nullptr;
    /// Its place in the owner's `methods`.
    std::size_t index = 0;
    /// As for a Member.
    const MethodSymbol* written = nullptr;
    /// Null until it is checked. Only a definition has one.
    mutable const Statement* checkedBody = nullptr;
    /// What the VM is given. Null until it is asked for.
    mutable const Statement* loweredBody = nullptr;
    /// What its `: this(...)` calls, once it is checked.
    mutable const MethodSymbol* nextConstructor = nullptr;

    bool isAbstract() const { return member != nullptr && member->modifiers.has(Modifier::Abstract); }
    const MethodSymbol& original() const { return overridden ? *overridden : *this; }
    const MethodSymbol& definition() const { return written ? *written : *this; }
    bool isLocal() const { return member != nullptr && member->isLocal; }
    bool isLambda() const { return isLocal() && member->declaration->type == nullptr; }
    bool hasTypeArguments() const { return member != nullptr && !member->typeArguments.empty(); }
};

/// The kinds of class and struct that the language treats specially.
enum class Role { Ordinary, Delegate, Nullable, Tuple };

/// A generic type as it is written, `List<T>`, is a definition. `List<int>` is an instance of it, whose
/// members are made when they are first asked for. See generics.h.
struct TypeSymbol : Type {
    /// A partial type has several.
    struct Part {
        const syntax::TypeDeclaration* declaration = nullptr;
        const Scope* inside = nullptr;
    };

    /// The model that it belongs to, for what is worked out on demand.
    Model* model = nullptr;
    Role role = Role::Ordinary;
    /// With those of the types around it, which come first. A definition's are its own type parameters.
    Types typeArguments;
    /// For an instance, its definition.
    const TypeSymbol* written = nullptr;
    /// Of `(int x, int y)`. Empty, or one for each element.
    std::vector<std::string_view> elementNames;
    /// Such names mean nothing at run time. If it has any, however deep, this is the same type without them.
    const TypeSymbol* withoutNames = nullptr;
    /// Whether it is a type parameter, or has one within it.
    bool isOpen = false;
    /// How deeply its type arguments nest.
    int genericDepth = 0;
    /// For a type parameter: what its constraints ask, and the types that they name.
    const syntax::TypeParameter* parameter = nullptr;
    Types bounds;
    /// An instance, or a type of the library, until it is `completed`.
    bool awaitsMembers = false;
    /// Whether all that the VM reads from it is filled in.
    bool isReadyToRun = false;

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
                                       : kind != TypeKind::Interface && parameter == nullptr;
    }
    const TypeSymbol& definition() const { return written ? *written : *this; }
    const TypeSymbol& erased() const { return withoutNames ? *withoutNames : *this; }
    /// Itself, with its members, methods, fields and dispatch filled in.
    const TypeSymbol& completed() const;
    /// Its own.
    const std::vector<const Member*>& membersNamed(std::string_view memberName) const {
        static const std::vector<const Member*> none;
        if (awaitsMembers && (!written || !written->membersNamed(memberName).empty()))
            completed();
        const auto found = membersByName.find(memberName);
        return found == membersByName.end() ? none : found->second;
    }
};

// The checker makes every symbol, so each is of the derived class.
inline const TypeSymbol& symbolOf(const Type* type) {
    return static_cast<const TypeSymbol&>(*type);
}
/// For what is filled in on demand. No symbol is made const.
inline TypeSymbol& unfinished(const Type* type) {
    return const_cast<TypeSymbol&>(symbolOf(type));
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
/// What a type is filed under: "List`1" for `List<T>`, since `List` may be another type.
std::string keyOf(std::string_view name, std::size_t typeParameters);

}  // namespace gclab::language
