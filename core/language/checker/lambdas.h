#pragma once

#include "core/language/checker/context.h"

namespace gclab::language {

/// An untyped value, which converts to a delegate type.
const Expression* lambdaValue(Context& context, const syntax::Lambda& written, Span span);

}  // namespace gclab::language
