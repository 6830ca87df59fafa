#pragma once

#include <string>

namespace gclab {

enum class InputKind { Source, Saved, Log };

/// What a path that the user gave should be opened as. It goes by `.cs`, `.gclab` or `.log` in the name, and
/// else by the first bytes, which it never takes from a pipe. What it cannot tell is a source. It does not
/// throw: opening the path says what is wrong with it.
InputKind inputKindOf(const std::string& path);

}  // namespace gclab
