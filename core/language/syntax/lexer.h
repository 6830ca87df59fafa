#pragma once

#include <cstdint>
#include <vector>

#include "core/language/arena.h"
#include "core/language/reporter.h"
#include "core/language/syntax/token.h"

namespace gclab::language::syntax {

/// The tokens of one of the reporter's files. The last is an End. `earlierTokens` count towards the limit.
std::vector<Token> tokenize(std::uint32_t file, std::size_t earlierTokens, Arena& arena, Reporter& reporter);

}  // namespace gclab::language::syntax
