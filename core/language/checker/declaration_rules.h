#pragma once

#include <string_view>

#include "core/language/checker/model.h"

// What C# forbids in a declaration, apart from the work of declaring it.

namespace gclab::language {

inline constexpr Modifiers accessModifiers{Modifier::Public, Modifier::Protected, Modifier::Internal,
                                           Modifier::Private};

/// `what` is such as "a field".
void allowOnly(Reporter& reporter, Modifiers written, Modifiers allowed, Span span, std::string_view what);
Access accessOf(Reporter& reporter, Modifiers written, Access otherwise, Span span);

/// Enters a member in its type, and reports a clash of names or signatures.
void addMember(Reporter& reporter, TypeSymbol& type, Member& member);
/// A type from the signature of `other`, with the type parameters of `one`, which has as many, for its own.
const Type* inTermsOf(const Member& one, const Member& other, const Type* type);
bool haveSameParameters(const Member& one, const Member& other);

/// For a member whose types are resolved, and whose methods and field are made.
void checkMemberRules(Reporter& reporter, const Member& member);
void checkParameterRules(Reporter& reporter, const Member& member);
/// For a type whose members are all declared.
void checkOperatorPairs(Reporter& reporter, const TypeSymbol& type);

}  // namespace gclab::language
