#include "core/heap/object_graph.h"

#include <algorithm>
#include <bit>
#include <limits>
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

}  // namespace

const ObjectGraph::Referent* ObjectGraph::referentOf(std::size_t holder) const {
    const auto found = std::ranges::lower_bound(referents, holder, {}, &Referent::holder);
    return found != referents.end() && found->holder == holder ? &*found : nullptr;
}

std::span<const ObjectGraph::Edge> ObjectGraph::weakTargetsOf(std::size_t holder) const {
    return std::ranges::equal_range(weakEdges, holder, {}, &Edge::holder);
}

GraphReader::GraphReader(HeapView heap)
    : heap_{std::move(heap)}, numbers_{heap_.collectedArea.size / objectAlignment} {}

void GraphReader::read(const Roots& roots, std::size_t staticCount, ObjectGraph& graph) {
    graph_ = &graph;
    digested_ = 0;
    graph.objects.clear();
    graph.referents.clear();
    graph.weakEdges.clear();
    graph.strongCount = std::numeric_limits<std::size_t>::max();
    readRoots(roots.frames, graph.frames);
    readRoots(std::span{roots.statics}.first(staticCount), graph.statics);
    graph.handles.clear();
    for (const Reference target : heap_.ledger.pinnedByHandles())
        graph.handles.push_back({target, identify(Slot{}, target)});
    while (digested_ < graph.objects.size())
        digestNextObject();
    graph.strongCount = graph.objects.size();

    readRoots(std::span{roots.statics}.subspan(staticCount), graph.notified);
    for (std::size_t followed = 0; followed < graph.referents.size() || digested_ < graph.objects.size();) {
        if (digested_ < graph.objects.size())
            digestNextObject();
        else
            followReferent(graph.referents[followed++]);
    }
}

void GraphReader::digestNextObject() {
    if (heap_.stop.stop_requested())
        throw CollectionCancelled{};
    const std::uint64_t digest = digestOf(digested_);
    graph_->objects[digested_++].digest = digest;
}

void GraphReader::followReferent(ObjectGraph::Referent& referent) {
    const Address start = graph_->objects[referent.holder].extent.start;
    const ReferenceFields& fields = heap_.types[graph_->objects[referent.holder].type].referenceFields;
    const Slot slot = fields.referentOf(objectAt(start));
    referent.target = identify(slot, load(slot));
    referent.strength = fields.strengthOf(heap_.memory, objectAt(start));
    referent.wantsNotice =
        referent.strength == Strength::Final || (fields.queue != 0_B && load(slotAt(start + fields.queue)));
}

bool GraphReader::hasRead(Reference object) {
    const ObjectGraph::Object* const found = objectCovering(addressOf(object));
    return found != nullptr && found->extent.start == addressOf(object);
}

std::string GraphReader::describe(const ObjectGraph::Object& object) const {
    return fmt::format("{} at {:#x}", heap_.types[object.type].name, object.extent.start.offset());
}

void GraphReader::readRoots(std::span<const Slot> slots, std::vector<ObjectGraph::Root>& roots) {
    roots.clear();
    for (const Slot slot : slots)
        roots.push_back({load(slot), identify(slot, load(slot))});
}

std::uint64_t GraphReader::digestOf(std::size_t number) {
    const ObjectGraph::Object object = graph_->objects[number];
    const ObjectType& type = heap_.types[object.type];
    const Address start = object.extent.start;
    const bool mustRemember = heap_.checksRemembered && !heap_.ledger.isYoung(objectAt(start));
    const bool isArray = type.rank > 0 && !type.referenceOffsets.empty();
    const std::uint64_t repeats = isArray ? lengthOf(start, type) : 1;

    std::uint64_t digest = 0;
    Address done = start + hashCodeOffset;  // The first word is the collector's.
    for (std::uint64_t element = 0; element < repeats; ++element) {
        const Address origin = isArray ? start + type.fixedSize + type.elementSize * element : start;
        for (const Bytes offset : type.referenceOffsets) {
            const Slot slot = slotAt(origin + offset);
            const Reference target = load(slot);
            digest = digestOfBytes(digest, done, addressOf(slot));
            if (type.hasReferent() && offset == type.referenceFields.referent)
                graph_->referents.push_back({{.holder = number}});
            else
                digest = mixed(digest, readSlot(number, slot));
            done = addressOf(slot) + heap_.types.layout().referenceSize;
            if (mustRemember && target && heap_.ledger.isYoung(target) &&
                !heap_.ledger.remembers(slot, target))
                reject(slot, target, "is young, but the slot is old and not remembered");
        }
    }
    return digestOfBytes(digest, done, object.extent.end());
}

std::uint64_t GraphReader::readSlot(std::size_t holder, Slot slot) {
    const std::uint64_t identity = identify(slot, load(slot));
    if (!graph_->isWeak(identity))
        return identity;
    graph_->weakEdges.push_back({holder, identity});
    return std::numeric_limits<std::uint64_t>::max();
}

std::uint64_t GraphReader::digestOfBytes(std::uint64_t digest, Address start, Address end) const {
    for (; start < end; start = start + 4_B)
        digest = mixed(digest, heap_.memory.read<std::uint32_t>(start));
    return digest;
}

Reference GraphReader::load(Slot slot) const {
    return withSlotFormat(heap_.types.layout(),
                          [&]<class Slots>(Slots) { return heap_.memory.load<Slots>(slot); });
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
        return ObjectGraph::numberedBit | admit(slot, target);
    if (known->extent.start != addressOf(target))
        reject(slot, target, "is inside " + describe(*known));
    return ObjectGraph::numberedBit | numberAt(addressOf(target));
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
    throw HeapCorrupt{fmt::format("{} refers to {:#x}, which {}", holder, target.offset(), fault), slot,
                      target};
}

}  // namespace gclab
