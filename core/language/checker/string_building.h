#pragma once

#include <string>

#include "core/language/checker/context.h"

// Concatenation and interpolation become the calls that Mono's compiler makes, so that they allocate alike.

namespace gclab::language {

/// The terms of a chain of `+`. One term is an ordinary value, and more are yet to be joined as text.
using Terms = Expressions;

/// Whether `left + right` joins text.
bool joinsText(const Context& context, const Terms& left, const Terms& right);
/// Adds the right terms to the left ones, merging constants that meet.
void appendTerms(Context& context, Terms& left, const Terms& right);
const Expression* joinTerms(Context& context, const Terms& terms, Span span);

const Expression* formatText(Context& context, std::u16string format, const Expressions& values, Span span);

/// The most terms that are joined without an array.
inline constexpr std::size_t mostDirectTerms = 4;

}  // namespace gclab::language
