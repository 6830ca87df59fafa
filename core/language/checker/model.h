#pragma once

#include <array>
#include <map>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/language/arena.h"
#include "core/language/checker/declared_symbols.h"
#include "core/language/reporter.h"

namespace gclab::language {

/// See lowering/delegates.h.
struct DelegateClass {
    const Type* type = nullptr;
    MethodSymbol* invoke = nullptr;
    /// Static. Used if it needs no target.
    const Field* onlyInstance = nullptr;
    /// For a method of a struct: the class that holds the struct, in a field where Invoke can change it.
    const Type* box = nullptr;
};

/// All that is known of a program, which each stage of the checker adds to.
class Model {
public:
    explicit Model(Reporter& mistakes);

    /// Null unless the library has it.
    TypeSymbol* findLibraryType(std::string_view fullName) const;
    /// Throws std::logic_error unless the library has it.
    TypeSymbol* libraryType(std::string_view fullName) const;
    /// Once the library's types are declared, this gives the keywords their meanings.
    void adoptKeywordTypes();

    /// Void, a primitive, Null, Untyped or Error.
    const Type* typeOf(TypeKind kind) const { return simpleTypes_.at(static_cast<std::size_t>(kind)); }
    const Type* typeOf(const syntax::TypeKeyword& keyword) const;
    const Type* object() const { return object_; }
    const Type* string() const { return string_; }
    const Type* arrayOf(const Type* element, int rank, Span span);
    TypeSymbol& addType(TypeSymbol type);

    Reporter& reporter;
    Arena arena;
    Namespace global;
    /// The declared ones, each after the one that it is nested in.
    std::vector<TypeSymbol*> userTypes;
    /// Nested ones are added when the type around them is completed.
    std::vector<TypeSymbol*> libraryTypes;
    std::unordered_map<std::string_view, std::vector<const Member*>> extensionMethods;
    /// The library's classes that will add an extension method of each name, when they are completed.
    std::unordered_map<std::string_view, std::vector<const TypeSymbol*>> libraryExtensions;
    std::vector<Node> nodes;

    /// The user's. The library's are evaluated when they are used.
    std::vector<ConstantValue*> constants;
    /// While a constant is evaluated, this takes those that it needs and that have no value yet.
    std::vector<ConstantValue*> missingConstants;
    std::size_t constantTextCopied = 0;
    /// The statements that initialise a type's instance fields, which its constructors share.
    std::unordered_map<const Type*, const Statement*> fieldInitializers;
    /// From the last statement of each switch section, whose end must be unreachable, to the section's label.
    std::unordered_map<const Statement*, Span> sectionEnds;
    /// By definition, type arguments and a tuple's names.
    std::map<std::tuple<const Type*, Types, std::vector<std::string_view>>, TypeSymbol*> typeInstances;
    std::map<std::pair<const Member*, Types>, const Member*> methodInstances;
    /// The place in the user's source that is being worked on, to blame for too many instances.
    Span site;
    /// The instances that were named before the bases of their definitions were known.
    std::vector<TypeSymbol*> instancesAwaitingBases;
    /// Those that were named before every constraint was known, and where.
    std::vector<std::pair<const TypeSymbol*, Span>> instancesAwaitingCheck;
    bool areConstraintsKnown = false;
    std::size_t lambdaTrialText = 0;
    /// What a delegate of a type is an object of, for a method that it calls virtually or not.
    std::map<std::tuple<const Type*, const Method*, bool>, DelegateClass> delegateClasses;
    /// How many types are waiting for the bases of others.
    std::size_t typesAwaitingBases = 0;

private:
    std::array<const Type*, static_cast<std::size_t>(TypeKind::Error) + 1> simpleTypes_{};
    const Type* object_ = nullptr;
    const Type* string_ = nullptr;
    std::map<std::pair<const Type*, int>, const Type*> arrays_;
};

}  // namespace gclab::language
