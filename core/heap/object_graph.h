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
    /// Whether every reference from old to young must be remembered, as it is with a working barrier.
    bool checksRemembered = true;
};

/// Everything reachable, numbered in the order in which a breadth-first walk meets it. Addresses have no say
/// in that order, so a collection that does no harm leaves the same numbers on the same contents. That holds
/// for what is strongly reachable, which comes first. The rest, which only referents lead to, is called weak.
struct ObjectGraph {
    struct Object {
        AddressRange extent;
        TypeId type{};
        /// Of its contents, with each reference replaced by its target's number. It leaves out a referent,
        /// and which weak object a slot refers to.
        std::uint64_t digest = 0;
    };

    struct Root {
        Reference target;
        /// Equal for equal targets, wherever they have moved.
        std::uint64_t identity = 0;
    };

    /// From an object's number to an identity.
    struct Edge {
        std::size_t holder = 0;
        std::uint64_t target = 0;
    };

    struct Referent : Edge {
        Strength strength{};
        bool wantsNotice = false;
    };

    /// Sets the numbers of collected objects apart from the addresses of null and of immortal ones.
    static constexpr std::uint64_t numberedBit = std::uint64_t{1} << 63;

    static std::size_t numberOf(std::uint64_t identity) { return identity ^ numberedBit; }
    bool isWeak(std::uint64_t identity) const {
        return identity >= numberedBit && numberOf(identity) >= strongCount;
    }
    /// Null unless the object is a reference.
    const Referent* referentOf(std::size_t holder) const;
    std::span<const Edge> weakTargetsOf(std::size_t holder) const;

    std::vector<Root> frames;
    std::vector<Root> statics;
    std::vector<Root> handles;
    /// What the collection put on the pending queues: each reference and, after a final one, its object.
    std::vector<Root> notified;
    std::vector<Object> objects;
    std::size_t strongCount = 0;
    /// Both in the order of their holders.
    std::vector<Referent> referents;
    std::vector<Edge> weakEdges;
};

/// Takes an ObjectGraph from the heap, and distrusts every reference on the way.
class GraphReader {
public:
    explicit GraphReader(HeapView heap);

    /// Replaces `graph`. Throws HeapCorrupt at a reference that is not to the start of an allocated object,
    /// and at one from old to young that the collector has not remembered. The statics past the first
    /// `staticCount` are those that a collection has added.
    void read(const Roots& roots, std::size_t staticCount, ObjectGraph& graph);

    /// Whether the latest graph has an object that starts there, in the collected area.
    bool hasRead(Reference object);
    /// "Node at 0x20200040"
    std::string describe(const ObjectGraph::Object& object) const;

private:
    void readRoots(std::span<const Slot> slots, std::vector<ObjectGraph::Root>& roots);
    void digestNextObject();
    void followReferent(ObjectGraph::Referent& referent);
    std::uint64_t digestOf(std::size_t number);
    /// What the slot adds to its holder's digest.
    std::uint64_t readSlot(std::size_t holder, Slot slot);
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
    std::size_t digested_ = 0;
};

}  // namespace gclab
