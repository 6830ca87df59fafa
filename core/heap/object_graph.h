#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "core/heap/ledger.h"
#include "core/heap/reservation.h"
#include "core/heap/roots.h"
#include "core/heap/type_table.h"

namespace gclab {

/// What the verifier may look at. Descriptors are left out, so that it cannot share their mistakes.
struct HeapView {
    Memory memory;
    const TypeTable& types;
    const Ledger& ledger;
    AddressRange immortalArea;
    AddressRange collectedArea;
    std::stop_token stop;
};

/// Everything reachable, numbered in the order in which a breadth-first walk meets it. Addresses have no say
/// in that order, so a collection that does no harm leaves the same numbers on the same contents.
struct ObjectGraph {
    struct Object {
        AddressRange extent;
        TypeId type{};
        /// Of its contents, with each reference replaced by its target's number.
        std::uint64_t digest = 0;
    };

    struct Root {
        Reference target;
        /// Equal for equal targets, wherever they have moved.
        std::uint64_t identity = 0;
    };

    std::vector<Root> frames;
    std::vector<Root> statics;
    std::vector<Root> handles;
    std::vector<Object> objects;
};

/// Takes an ObjectGraph from the heap, and distrusts every reference on the way.
class GraphReader {
public:
    explicit GraphReader(HeapView heap);

    /// Replaces `graph`. Throws HeapCorrupt at a reference that is not to the start of an allocated object,
    /// and at one from old to young that the collector has not remembered.
    void read(const Roots& roots, ObjectGraph& graph);

    /// "Node at 0x20200040"
    std::string describe(const ObjectGraph::Object& object) const;

private:
    void readRoots(std::span<const Slot> slots, std::vector<ObjectGraph::Root>& roots);
    std::uint64_t digestOf(ObjectGraph::Object object);
    std::uint64_t digestOfBytes(std::uint64_t digest, Address start, Address end) const;
    Reference load(Slot slot) const;
    std::uint64_t identify(Slot slot, Reference target);
    std::uint64_t admit(Slot slot, Reference target);
    const ObjectType& typeOf(Slot slot, Reference target);
    std::uint64_t lengthOf(Address object, const ObjectType& type) const;
    std::uint32_t& numberAt(Address word);
    const ObjectGraph::Object* objectCovering(Address word);
    [[noreturn]] void reject(Slot slot, Reference target, const std::string& fault);

    HeapView heap_;
    /// For each word of the heap, the number of the object that covers it. Entries from earlier walks are
    /// not cleared: one counts only if that object really covers the word.
    SideTable<std::uint32_t> numbers_;
    ObjectGraph* graph_ = nullptr;
};

}  // namespace gclab
