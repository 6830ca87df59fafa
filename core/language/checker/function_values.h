#pragma once

#include <vector>

#include "core/language/checker/member_use.h"

namespace gclab::language {

// What converts to a delegate type. Both give an untyped value.

const Expression* lambdaValue(Context& context, const syntax::Lambda& written, Span span);
/// The name of a method, with no arguments after it.
const Expression* methodValue(Context& context, const std::vector<const Member*>& overloads,
                              Receiver receiver, Span span);

}  // namespace gclab::language
