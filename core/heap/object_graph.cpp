#include "core/heap/object_graph.h"

#include <bit>
#include <utility>

#include <fmt/core.h>

#include "core/heap/heap.h"
#include "core/heap/slot_format.h"

namespace gclab {
namespace {

/// Reversible in each argument, so a change to any one value always changes the digest.
std::uint64_t mixed(std::uint64_t digest, std::uint64_t value) {
    return std::rotl((digest ^ value) * 0x9E3779B97F4A7C15, 29);
}

/// Sets the numbers of collected objects apart from the addresses of null and of immortal ones.
constexpr std::uint64_t numberedBit = std::uint64_t{1} << 63;

}  // namespace

GraphReader::GraphReader(HeapView heap)
    : heap_{std::move(heap)}, numbers_{heap_.collectedArea.size / objectAlignment} {}

void GraphReader::read(const Roots& roots, ObjectGraph& graph) {
    graph_ = &graph;
    graph.objects.clear();
    readRoots(roots.frames, graph.frames);
    readRoots(roots.statics, graph.statics);
    graph.handles.clear();
    for (const Reference target : heap_.ledger.pinnedByHandles())
        graph.handles.push_back({target, identify(Slot{}, target)});

    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
    for (std::size_t number = 0; number < graph.objects.size(); ++number) {
        if (heap_.stop.stop_requested())
            throw CollectionCancelled{};
        const std::uint64_t digest = digestOf(graph.objects[number]);
        graph.objects[number].digest = digest;
    }
}

std::string GraphReader::describe(const ObjectGraph::Object& object) const {
    return fmt::format("{} at {:#x}", heap_.types[object.type].name, object.extent.start.offset());
}

void GraphReader::readRoots(std::span<const Slot> slots, std::vector<ObjectGraph::Root>& roots) {
    roots.clear();
    for (const Slot slot : slots)
        roots.push_back({load(slot), identify(slot, load(slot))});
}

std::uint64_t GraphReader::digestOf(ObjectGraph::Object object) {
    const ObjectType& type = heap_.types[object.type];
    const Address start = object.extent.start;
    const bool isOld = !heap_.ledger.isYoung(objectAt(start));
    const bool isArray = type.rank > 0 && !type.referenceOffsets.empty();
    const std::uint64_t repeats = isArray ? lengthOf(start, type) : 1;

    std::uint64_t digest = 0;
    Address done = start + hashCodeOffset;  // The first word is the collector's.
    for (std::uint64_t element = 0; element < repeats; ++element) {
        const Address origin = isArray ? start + type.fixedSize + type.elementSize * element : start;
        for (const Bytes offset : type.referenceOffsets) {
            const Slot slot = slotAt(origin + offset);
            const Reference target = load(slot);
            digest = mixed(digestOfBytes(digest, done, addressOf(slot)), identify(slot, target));
            done = addressOf(slot) + heap_.types.layout().referenceSize;
            if (isOld && target && heap_.ledger.isYoung(target) && !heap_.ledger.remembers(slot, target))
                reject(slot, target, "is young, but the slot is old and not remembered");
        }
    }
    return digestOfBytes(digest, done, object.extent.end());
}

std::uint64_t GraphReader::digestOfBytes(std::uint64_t digest, Address start, Address end) const {
    for (; start < end; start = start + 4_B)
        digest = mixed(digest, heap_.memory.read<std::uint32_t>(start));
    return digest;
}

Reference GraphReader::load(Slot slot) const {
    return heap_.types.layout().referenceSize == 8_B ? heap_.memory.load<WideSlots>(slot)
                                                     : heap_.memory.load<NarrowSlots>(slot);
}

std::uint64_t GraphReader::identify(Slot slot, Reference target) {
    if (!target)
        return 0;
    if (target.offset() % objectAlignment.count() != 0)
        reject(slot, target, "is not aligned");
    if (heap_.immortalArea.contains(target)) {
        typeOf(slot, target);
        return target.offset();
    }
    if (!heap_.collectedArea.contains(target))
        reject(slot, target, "is outside the heap");

    const ObjectGraph::Object* const known = objectCovering(addressOf(target));
    if (!known)
        return numberedBit | admit(slot, target);
    if (known->extent.start != addressOf(target))
        reject(slot, target, "is inside " + describe(*known));
    return numberedBit | numberAt(addressOf(target));
}

std::uint64_t GraphReader::admit(Slot slot, Reference target) {
    if (!heap_.ledger.isAllocated(target))
        reject(slot, target, "is free memory, or not the start of an object");
    const ObjectType& type = typeOf(slot, target);
    const Address start = addressOf(target);
    const AddressRange extent{start, type.sizeFor(lengthOf(start, type))};
    if (extent.size > heap_.collectedArea.end() - start)
        reject(slot, target, "runs past the end of the heap");

    const auto number = static_cast<std::uint32_t>(graph_->objects.size());
    for (Address word = start; word < extent.end(); word = word + objectAlignment) {
        if (const ObjectGraph::Object* const other = objectCovering(word))
            reject(slot, target, "overlaps " + describe(*other));
        numberAt(word) = number;
    }
    graph_->objects.push_back({.extent = extent, .type = typeIdOf(heap_.memory, target)});
    return number;
}

const ObjectType& GraphReader::typeOf(Slot slot, Reference target) {
    const TypeId type = typeIdOf(heap_.memory, target);
    if (type == TypeId{} || static_cast<std::size_t>(type) >= heap_.types.size())
        reject(slot, target, "has no valid header");
    return heap_.types[type];
}

std::uint64_t GraphReader::lengthOf(Address object, const ObjectType& type) const {
    return type.elementSize == 0_B ? 0 : heap_.memory.read<std::uint32_t>(object + type.lengthOffset);
}

std::uint32_t& GraphReader::numberAt(Address word) {
    return numbers_[(word - heap_.collectedArea.start) / objectAlignment];
}

const ObjectGraph::Object* GraphReader::objectCovering(Address word) {
    const std::uint32_t number = numberAt(word);
    const bool covers = number < graph_->objects.size() && graph_->objects[number].extent.contains(word);
    return covers ? &graph_->objects[number] : nullptr;
}

void GraphReader::reject(Slot slot, Reference target, const std::string& fault) {
    std::string holder = slot ? fmt::format("the root at {:#x}", slot.offset()) : "a pinned handle";
    if (heap_.collectedArea.contains(slot)) {
        const Address word{slot.offset() - slot.offset() % objectAlignment.count()};
        const ObjectGraph::Object& owner = *objectCovering(word);
        holder =
            fmt::format("offset {} of {}", (addressOf(slot) - owner.extent.start).count(), describe(owner));
    }
    throw HeapCorrupt{fmt::format("{} refers to {:#x}, which {}", holder, target.offset(), fault)};
}

}  // namespace gclab
