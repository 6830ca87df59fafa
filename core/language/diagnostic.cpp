#include "core/language/diagnostic.h"

#include <utility>

#include <fmt/core.h>

#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

/// As many as fit on a screen or two, and always the first.
std::string reportOf(const std::vector<Diagnostic>& diagnostics) {
    std::string report;
    for (const Diagnostic& each : diagnostics) {
        const std::string text = fmt::format("{}{}:{}:{}: error: {}{}{}", report.empty() ? "" : "\n",
                                             each.file, each.position.line, each.position.column,
                                             each.message, each.excerpt.empty() ? "" : "\n", each.excerpt);
        if (!report.empty() && report.size() + text.size() >= limits::report)
            break;
        report += text;
    }
    return report;
}

}  // namespace

CompileError::CompileError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(reportOf(diagnostics)), diagnostics_(std::move(diagnostics)) {}

}  // namespace gclab::language
