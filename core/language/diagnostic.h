#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "core/language/source.h"

namespace gclab::language {

struct Diagnostic {
    std::string file;
    Position position;
    std::string message;
    /// The source around the mistake, and under it a line with a caret. May be empty.
    std::string excerpt;
};

/// `what()` has each diagnostic as "file:line:column: error: message", followed by its excerpt.
class CompileError : public std::runtime_error {
public:
    explicit CompileError(std::vector<Diagnostic> diagnostics);
    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

private:
    std::vector<Diagnostic> diagnostics_;
};

}  // namespace gclab::language
