#pragma once

#include <vector>

#include "core/language/checker/member_use.h"

namespace gclab::language {

/// The name of a method, with no arguments after it: an untyped value, which converts to a delegate type.
/// The extension methods are tried if none of the overloads fits. There is at least one of either.
const Expression* methodValue(Context& context, const std::vector<const Member*>& overloads,
                              const ExtensionGroups& extensions, Receiver receiver, Span span);

}  // namespace gclab::language
