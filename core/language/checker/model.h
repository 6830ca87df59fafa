#pragma once

#include <array>
#include <map>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/language/arena.h"
#include "core/language/checker/declared_symbols.h"
#include "core/language/reporter.h"

namespace gclab::language {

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

    /// Void, a primitive, Null or Error.
    const Type* typeOf(TypeKind kind) const { return simpleTypes_.at(static_cast<std::size_t>(kind)); }
    const Type* typeOf(const syntax::TypeKeyword& keyword) const;
    const Type* object() const { return object_; }
    const Type* string() const { return string_; }
    const Type* arrayOf(const Type* element, int rank, Span span);

    Reporter& reporter;
    Arena arena;
    Namespace global;
    /// The declared ones, each after the one that it is nested in.
    std::vector<TypeSymbol*> types;
    std::unordered_map<std::string_view, std::vector<const Member*>> extensionMethods;
    std::vector<Node> nodes;

    std::vector<ConstantValue*> constants;
    /// While a constant is evaluated, this takes those that it needs and that have no value yet.
    std::vector<ConstantValue*> missingConstants;
    std::size_t constantTextCopied = 0;
    /// The statements that initialise a type's instance fields, which its constructors share.
    std::unordered_map<const Type*, const Statement*> fieldInitializers;
    /// How many types are waiting for the bases of others.
    std::size_t typesAwaitingBases = 0;

private:
    std::array<const Type*, static_cast<std::size_t>(TypeKind::Error) + 1> simpleTypes_{};
    const Type* object_ = nullptr;
    const Type* string_ = nullptr;
    std::map<std::pair<const Type*, int>, const Type*> arrays_;
};

}  // namespace gclab::language
