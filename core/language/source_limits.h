#pragma once

#include <cstddef>

// Together these keep the front end's time and memory linear in the source, and its recursion shallow.

namespace gclab::language::limits {

/// In all of the user's files. Each takes a few hundred bytes by the time that it is checked.
inline constexpr std::size_t tokens = 1'000'000;
/// Of expressions, statements and declarations together. Each link of a chain such as `a + b + c` is a level.
inline constexpr int nesting = 1000;
/// The bytes in an identifier, and in a type's full name.
inline constexpr std::size_t nameLength = 1024;
/// A type's base classes and interfaces, the overloads of one name, a method's parameters, the using
/// directives in one place, and structs within structs.
inline constexpr std::size_t breadth = 250;
inline constexpr int arrayRank = 32;
/// The variables of one method, and fields of them, that need a proof that they are assigned before use.
inline constexpr std::size_t unassignedVariables = 10'000;
/// The characters that using and joining constant strings may copy, in the whole program.
inline constexpr std::size_t constantText = 16'000'000;

/// Of type arguments within type arguments. It is what stops `F<T>` from calling `F<List<T>>` for ever.
inline constexpr int genericDepth = 20;
/// Generic types and methods, counted once for each list of type arguments.
inline constexpr std::size_t instantiations = 50'000;
inline constexpr std::size_t genericNameLength = 4096;
inline constexpr std::size_t tupleElements = 7;
/// Each is a type argument, and the parser looks only so far for the end of a list of those.
inline constexpr std::size_t anonymousMembers = 100;
/// A lambda is checked once for each list of parameter types that is tried for it, and so are the lambdas
/// within it. This bounds the bytes of source in all those trials, each of which may take 300 of memory.
inline constexpr std::size_t lambdaTrialText = 1'000'000;

/// In one method: for each of its lambdas and local functions, the outer variables that it needs.
inline constexpr std::size_t captures = 100'000;

inline constexpr std::size_t diagnostics = 10;
/// The bytes in the text of a CompileError.
inline constexpr std::size_t report = 4000;

}  // namespace gclab::language::limits
