#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "core/language/source_map.h"

namespace gclab::language {

/// Gathers the mistakes in a program, one for each place, and throws CompileError once it has a screenful.
class Reporter {
public:
    /// While one lives, mistakes are noted in it and not reported.
    class Trial {
    public:
        explicit Trial(Reporter& reporter)
            : reporter_(reporter), outer_(std::exchange(reporter.trial_, this)) {}
        ~Trial() { reporter_.trial_ = outer_; }
        Trial(const Trial&) = delete;
        Trial& operator=(const Trial&) = delete;

        bool hasFailed = false;

    private:
        Reporter& reporter_;
        Trial* outer_;
    };

    explicit Reporter(const SourceMap& sources) : sources_(sources) {}

    const SourceMap& sources() const { return sources_; }

    template <typename... Arguments>
    void error(Span span, fmt::format_string<Arguments...> message, Arguments&&... arguments) {
        add(span, fmt::vformat(message, fmt::make_format_args(arguments...)));
    }
    /// For good C# that is outside the subset.
    void refuse(Span span, std::string_view feature);
    /// These two throw at once, because to go on is what a limit is there to prevent.
    [[noreturn]] void exceed(Span span, std::string_view what, std::size_t limit);
    [[noreturn]] void exceedNesting(Span span);

    std::size_t count() const { return messages_.size(); }
    void throwIfAny();

private:
    void add(Span span, std::string_view message);
    [[noreturn]] void throwAll();

    const SourceMap& sources_;
    Trial* trial_ = nullptr;
    /// By file and offset.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::string> messages_;
};

}  // namespace gclab::language
