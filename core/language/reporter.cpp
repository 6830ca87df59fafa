#include "core/language/reporter.h"

#include <vector>

#include "core/language/source_limits.h"

namespace gclab::language {

void Reporter::refuse(Span span, std::string_view feature) {
    error(span, "gclab's subset of C# does not have {}", feature);
}

void Reporter::exceed(Span span, std::string_view what, std::size_t limit) {
    trial_ = nullptr;
    error(span, "too many {}: the limit is {}", what, limit);
    throwAll();
}

void Reporter::exceedNesting(Span span) {
    trial_ = nullptr;
    error(span, "this is nested too deeply: the limit is {} levels, and each link of a chain is one",
          limits::nesting);
    throwAll();
}

void Reporter::throwIfAny() {
    if (!messages_.empty())
        throwAll();
}

void Reporter::add(Span span, std::string_view message) {
    if (trial_) {
        trial_->hasFailed = true;
        return;
    }
    messages_.try_emplace({span.file, span.begin}, message);
    if (messages_.size() == limits::diagnostics)
        throwAll();
}

void Reporter::throwAll() {
    std::vector<Diagnostic> diagnostics;
    for (const auto& [place, message] : std::exchange(messages_, {}))
        diagnostics.push_back(sources_.diagnose({place.first, place.second, place.second}, message));
    throw CompileError(std::move(diagnostics));
}

}  // namespace gclab::language
