#pragma once

#include <optional>

#include "core/language/symbols.h"
#include "core/vm/operation.h"

namespace gclab::vm {

/// Empty for a struct, which is moved as bytes, and for void.
std::optional<Scalar> scalarOf(const language::Type& type);

/// Memory does not care what the bits mean, so loads and stores need only some of the scalars.
Scalar storedAs(Scalar scalar);
/// Likewise for comparisons and the sources of conversions, since registers hold integers extended.
Scalar extendedTo64(Scalar scalar);
/// Whether a register that holds a `from` already holds the equal `to`.
bool widens(Scalar from, Scalar to);

}  // namespace gclab::vm
