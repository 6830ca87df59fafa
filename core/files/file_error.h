#pragma once

#include <stdexcept>

namespace gclab {

/// A file could not be read or written. The message names it and the cause.
struct FileError : std::runtime_error {
    using runtime_error::runtime_error;
};

}  // namespace gclab
