#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "core/language/checker/model.h"

namespace gclab::language {

// Instances of generic types and methods. A body is checked once, as it is written, so overloads and
// operators are chosen once for all type arguments. Here only signatures are copied; lowering/specializer.h
// copies bodies.

/// Puts types in the place of type parameters, all at once.
class Substitution {
public:
    Substitution() = default;
    /// From the definition of a type, or of a member and its owner, to the instance.
    explicit Substitution(const TypeSymbol& instance);
    explicit Substitution(const Member& instance);

    void add(const Types& parameters, const Types& arguments);

    const Type* operator()(const Type* type) const;
    Types operator()(const Types& types) const;
    /// Not for a lambda or a local function.
    const MethodSymbol* operator()(const Method* method) const;

private:
    std::vector<std::pair<const Type*, const Type*>> pairs_;
};

/// Neither checks constraints. The first gives the Error type if an argument is that.
const Type* instantiate(const TypeSymbol& definition, Types arguments,
                        std::vector<std::string_view> elementNames = {});
const Member& instantiate(const Member& method, Types arguments);
/// The instance of one of the library's definitions, which is named without its "`1".
const Type* libraryInstance(Model& model, std::string_view fullName, Types arguments);
/// The Action or Func with this signature. Null if there is none.
const Type* naturalDelegate(Model& model, Types parameters, const Type* result);
/// Copies the bases of its definition, which must be known, to an instance.
void inheritBases(TypeSymbol& instance);

/// The counterpart in another instance of the same definition. A method comes without its type arguments.
const MethodSymbol& methodIn(const Type* owner, const MethodSymbol& method);
const Field* fieldIn(const Type* owner, const Field* field);
/// The same method, with no tuple's names in its owner or its type arguments.
const MethodSymbol& erased(const MethodSymbol& method);

}  // namespace gclab::language
