#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gclab {

/// "Did you mean 'x'?" if one of `known` is a likely meaning of `typed`; otherwise a sentence that lists
/// them.
std::string suggestionFor(std::string_view typed, std::span<const std::string> known);

/// In quotes, and cut short if it is long.
std::string quoteTyped(std::string_view typed);

}  // namespace gclab
