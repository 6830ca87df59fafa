#include "core/vm/call_stack.h"

#include <algorithm>
#include <span>

#include <fmt/core.h>

namespace gclab::vm {
namespace {

constexpr std::size_t longestCycle = 8;
constexpr std::size_t innermostLines = 20;
constexpr std::size_t outermostLines = 6;

using Sites = std::span<const Site* const>;

std::string traceLine(const language::Program& program, const Site& site) {
    const language::Method& method = *site.method;
    // The runtime's name for a generic type, List`1[System.Int32], is not how its author wrote it.
    const bool isGeneric = method.owner->fullName.find('`') != std::string::npos;
    std::string name = fmt::format("\n  at {:.80}.{:.60}",
                                   isGeneric ? method.owner->name : method.owner->fullName, method.name);
    if (program.isLibrary(site.span))
        return name;
    return fmt::format("{} in {}:{}", name, program.files()[site.span.file].name,
                       program.positionOf(site.span).line);
}

// A program cannot name these helpers of the library, so their frames would tell its author nothing.
bool isInternal(const language::Program& program, const language::Method& method) {
    return program.isLibrary(method.span) && method.owner->fullName.starts_with("GcLab.Internal.");
}

struct Cycle {
    std::size_t length = 1;
    std::size_t repeats = 0;
};

// The shortest run of frames at the start that is repeated at least twice more.
Cycle leadingCycle(Sites sites) {
    for (std::size_t length = 1; length <= std::min(longestCycle, sites.size()); ++length) {
        const std::size_t matching = std::ranges::mismatch(sites, sites.subspan(length)).in1 - sites.begin();
        if (matching / length >= 2)
            return {length, matching / length};
    }
    return {};
}

}  // namespace

void listFrameRoots(const Runtime& runtime, StackFrame frame, std::vector<Slot>& roots) {
    for (const std::int32_t offset : frame.site().roots)
        roots.push_back(slotAt(runtime.memory.addressAt(frame.start() + offset)));
}

Trail currentTrail(const Runtime& runtime) {
    Trail trail;
    for (auto at = StackFrame::innermost(runtime); at; at = at.caller())
        if (const Site& site = at.site(); site.method)
            trail.push_back(&site);
    return trail;
}

std::string stackTrace(const language::Program& program, Trail trail) {
    std::erase_if(trail, [&](const Site* site) { return isInternal(program, *site->method); });
    std::string trace;
    std::size_t lines = 0;
    for (Sites sites = trail; !sites.empty();) {
        if (lines >= innermostLines && sites.size() > outermostLines) {
            trace += fmt::format("\n  ... {} more frames", formatCount(sites.size() - outermostLines));
            sites = sites.last(outermostLines);
        }
        const Cycle cycle = leadingCycle(sites);
        for (const Site* site : sites.first(cycle.length))
            trace += traceLine(program, *site);
        if (cycle.repeats > 0)
            trace += fmt::format("\n  ... {} {} more times",
                                 cycle.length == 1 ? "the same" : fmt::format("these {}", cycle.length),
                                 formatCount(cycle.repeats));
        lines += cycle.length;
        sites = sites.subspan(cycle.length * (cycle.repeats + 1));
    }
    return trace;
}

}  // namespace gclab::vm
