#include "core/heap/verifier.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/heap/heap.h"
#include "core/heap/weak_check.h"

namespace gclab {
namespace {

void compareRoots(std::string_view kind, std::span<const ObjectGraph::Root> before,
                  std::span<const ObjectGraph::Root> after, bool pinned) {
    if (before.size() != after.size())
        throw HeapCorrupt{fmt::format("a collection lost or gained a {}", kind)};
    for (std::size_t root = 0; root < before.size(); ++root) {
        const std::uint64_t was = before[root].target.offset();
        const std::uint64_t is = after[root].target.offset();
        if (before[root].identity != after[root].identity)
            throw HeapCorrupt{fmt::format(
                "a collection made a {} refer to another object: {:#x} instead of {:#x}", kind, is, was)};
        if (pinned && was != is)
            throw HeapCorrupt{fmt::format("a collection moved the object that a {} pins, from {:#x} to {:#x}",
                                          kind, was, is)};
    }
}

}  // namespace

Verifier::Verifier(HeapView heap, bool framesPin) : reader_{std::move(heap)}, framesPin_{framesPin} {}

void Verifier::checkBefore(const Roots& roots) {
    read("before", roots, roots.statics.size(), before_);
}

void Verifier::checkAfter(const Roots& roots) {
    read("after", roots, before_.statics.size(), after_);
    compareRoots("frame", before_.frames, after_.frames, framesPin_);
    compareRoots("static", before_.statics, after_.statics, false);
    compareRoots("handle", before_.handles, after_.handles, true);
    compareObjects();
    if (!after_.referents.empty() || !after_.notified.empty())
        WeakCheck{before_, after_, reader_}.run();
}

void Verifier::read(std::string_view moment, const Roots& roots, std::size_t staticCount,
                    ObjectGraph& graph) {
    try {
        reader_.read(roots, staticCount, graph);
    } catch (const HeapCorrupt& fault) {
        throw HeapCorrupt{fmt::format("{} a collection, {}", moment, fault.what()), fault.slot, fault.target};
    }
}

// The counts need no check of their own: an object is lost or gained only by a change to what refers to it.
void Verifier::compareObjects() const {
    const auto before = std::span{before_.objects}.first(before_.strongCount);
    const auto after = std::span{after_.objects}.first(after_.strongCount);
    const auto [was, is] = std::ranges::mismatch(before, after, [](const auto& left, const auto& right) {
        return left.type == right.type && left.digest == right.digest;
    });
    if (was != before.end() && is != after.end())
        throw HeapCorrupt{fmt::format("a collection altered {}, which is now {}", reader_.describe(*was),
                                      reader_.describe(*is))};
}

}  // namespace gclab
