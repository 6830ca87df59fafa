#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/heap/object_graph.h"

namespace gclab {

/// The verifier's check on references, and on the objects that only they hold. A collection may free those,
/// so their numbers shift: the check pairs them up by walking the graphs from before and after side by side.
class WeakCheck {
public:
    /// The graphs agree on all that is strongly reachable.
    WeakCheck(const ObjectGraph& before, const ObjectGraph& after, const GraphReader& reader);

    /// Throws HeapCorrupt if a survivor was altered, if a reference was cleared too early, or unless exactly
    /// the references that were cleared were notified, once each.
    void run();

private:
    struct Notice {
        std::uint32_t count = 0;
        /// The object that a final reference handed over.
        std::uint64_t finalizable = 0;
    };

    void readNotices();
    void pair(std::uint64_t was, std::uint64_t is, std::size_t holder);
    void compareObject(std::size_t was, std::size_t is);
    void compareReferent(const ObjectGraph::Referent& was, const ObjectGraph::Referent& is);
    [[noreturn]] void reject(std::string_view fault, std::size_t object) const;

    const ObjectGraph& before_;
    const ObjectGraph& after_;
    const GraphReader& reader_;
    /// By number after the collection.
    std::vector<Notice> notices_;
    /// For each object's number, its identity in the other graph, or zero.
    std::vector<std::uint64_t> became_;
    std::vector<std::uint64_t> cameFrom_;
    std::vector<std::pair<std::size_t, std::size_t>> unvisited_;
    /// The phantom references that were cleared, each with the number that its referent had.
    std::vector<std::pair<std::size_t, std::size_t>> phantoms_;
};

}  // namespace gclab
