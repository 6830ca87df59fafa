#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/language/arena.h"
#include "core/language/reporter.h"
#include "core/language/syntax/token.h"

namespace gclab::language::syntax {

/// The tokens of one of the reporter's files. The last is an End. `earlierTokens` count towards the limit.
std::vector<Token> tokenize(std::uint32_t file, std::size_t earlierTokens, Arena& arena, Reporter& reporter);

/// The tokens of a file of the library, in which the body of each type in a namespace is one Folded token.
/// The end of a body is found by its layout, without reading it: its braces start lines of their own, and are
/// indented once.
std::vector<Token> tokenizeOutline(std::uint32_t file, Arena& arena, Reporter& reporter);
std::vector<Token> tokenizeFolded(Span folded, Arena& arena, Reporter& reporter);

/// For C# that the compiler writes itself, on behalf of what stands at `origin`.
std::vector<Token> tokenizeImplied(std::string text, Span origin, Arena& arena, Reporter& reporter);

}  // namespace gclab::language::syntax
