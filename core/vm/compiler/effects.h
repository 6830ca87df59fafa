#pragma once

#include <span>

#include "core/vm/compiler/context.h"

namespace gclab::vm {

/// False only if evaluating it surely leaves the frame's variables as they are.
bool mayAssignVariables(const language::Expression& expression);
bool mayAssignVariables(std::span<const language::Expression* const> expressions);

/// Whether calling it would do nothing and count no node, as with most default constructors.
bool isEmptyConstructor(Context& context, const language::Method& method);

}  // namespace gclab::vm
