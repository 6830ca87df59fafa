#pragma once

#include "core/vm/natives/native.h"

namespace gclab::vm {

/// The member that lies `shift` past its usual offset in `owner`, as an object: itself, or a new box.
Reference boxMember(Runtime& runtime, ObjectArgument owner, const Member& member, Bytes shift = {});

/// The number in a boxed enum.
std::int64_t enumValue(Runtime& runtime, ObjectArgument box);

}  // namespace gclab::vm
