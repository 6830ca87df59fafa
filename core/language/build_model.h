#pragma once

#include "core/language/checker/model.h"

namespace gclab::language {

/// Parses the files of the model's reporter, and works out all but the bodies of their methods. Throws
/// CompileError after a mistake that would only confuse the next stage.
void buildModel(Model& model);

}  // namespace gclab::language
