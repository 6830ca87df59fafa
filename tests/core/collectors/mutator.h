#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/collectors/catalogue.h"
#include "core/heap/heap.h"
#include "core/heap/slot_format.h"

namespace gclab::test {

/// A class whose fields are words: references at the given places, counted from the object's start.
inline Shape objectWith(Bytes size, std::initializer_list<std::uint64_t> referenceWords) {
    Shape shape{.size = size, .alignment = 8_B};
    for (const std::uint64_t word : referenceWords)
        shape.referenceOffsets.push_back(8_B * word);
    return shape;
}

/// `count` references in a row from word `first`, and nothing after them.
inline Shape runOfReferences(std::uint64_t first, std::uint64_t count) {
    Shape shape{.size = 8_B * (first + count), .alignment = 8_B};
    for (std::uint64_t word = first; word < first + count; ++word)
        shape.referenceOffsets.push_back(8_B * word);
    return shape;
}

/// Stands in for the VM: it allocates, stores and holds roots by the same rules.
class Mutator : RootSource, Listener {
public:
    explicit Mutator(const std::vector<std::string_view>& assignments = {},
                     Heap::Options options = {.verify = true},
                     const CollectorInfo& info = collectors().front())
        : clock{shippedCosts()[info.costTable]},
          heap{info, settingsFor(info, assignments), clock, *this, std::move(options)} {
        heap.attach(*this);
    }

    static Settings settingsFor(const CollectorInfo& info, const std::vector<std::string_view>& assignments) {
        std::vector<ParameterInfo> parameters = info.parameters;
        parameters.push_back(stressMode.info());
        Settings settings{parameters};
        for (const std::string_view assignment : assignments)
            settings.assign(Assignment::parse(assignment));
        return settings;
    }

    Slot newFrameSlot(Reference value = {}) { return newRoot(roots.frames, value); }
    Slot newStatic(Reference value = {}) { return newRoot(roots.statics, value); }

    /// Null if memory is exhausted.
    Reference make(TypeId id, std::uint32_t length = 0) {
        const ObjectType& type = heap.types()[id];
        const Bytes size = type.sizeFor(length);
        AllocationBuffer& buffer = heap.collector().buffer;
        const Reference object = buffer.cursor + size <= buffer.limit
                                     ? objectAt(std::exchange(buffer.cursor, buffer.cursor + size))
                                     : heap.allocate(id, size);
        if (object)
            memory.write(object, newHeaderWord(id));
        if (object && type.elementSize > 0_B)
            memory.write(addressOf(object) + type.lengthOffset, length);
        return object;
    }

    Reference load(Slot slot) const { return heap.load(slot); }

    void store(Slot slot, Reference value) {
        const Reference old = load(slot);
        heap.store(slot, value);
        if (heap.collector().barrier.passes(slot, value))
            heap.collector().recordStore({}, slot, old, value);
    }

    static Slot next(Reference node) { return slotAt(addressOf(node) + 16_B); }
    static Slot other(Reference node) { return slotAt(addressOf(node) + 24_B); }
    static Slot element(Reference array, std::uint64_t index) {
        return slotAt(addressOf(array) + 32_B + 8_B * index);
    }

    /// Puts new nodes at the front of the list that `head` holds. False if memory ran out.
    bool prepend(Slot head, std::uint64_t count) {
        for (; count > 0; --count) {
            const Reference fresh = make(node);
            if (!fresh)
                return false;
            store(next(fresh), load(head));
            store(head, fresh);
        }
        return true;
    }

    /// A new static that holds a new reference to the target of `referent`.
    Slot refer(Strength strength, Slot referent) {
        const Reference reference = make(referenceTypes[strength]);
        store(next(reference), load(referent));
        return newStatic(reference);
    }

    void makeGarbage(std::uint64_t nodes) {
        for (; nodes > 0; --nodes)
            make(node);
    }

    const Pause& collect(Reach reach) {
        heap.collector().collect(reach);
        return pauses.back();
    }

    std::uint64_t minors() const { return heap.collectionCount(Reach::Young); }
    std::uint64_t majors() const { return heap.collectionCount(Reach::Full); }
    bool isYoung(Reference object) const { return heap.collector().isYoung(object); }

    ModelClock clock;
    Heap heap;
    Memory memory = heap.memory();
    Roots roots;
    std::vector<Pause> pauses;
    std::shared_ptr<const ReferenceBreakdown> lastBreakdown;

    /// 32 bytes, with two references.
    TypeId node = heap.types().addObject("Node", objectWith(32_B, {2, 3}));
    TypeId leaf = heap.types().addObject("Leaf", objectWith(16_B, {}));
    TypeId bytes = heap.types().addArray("byte[]", {1_B, 1_B}, 1);
    TypeId objects = heap.types().addArray("object[]", heap.types().layout().referenceShape(), 1);
    /// One type of each descriptor kind, and those that are large by themselves.
    std::vector<TypeId> everyKind{
        node,
        leaf,
        bytes,
        objects,
        heap.types().addString("string"),
        heap.types().addObject("Run", runOfReferences(2, 70)),
        heap.types().addObject("Complex", objectWith(1600_B, {2, 64, 199})),
        heap.types().addObject("Large", objectWith(9000_B, {3, 500, 1124})),
        heap.types().addArray("object[,]", heap.types().layout().referenceShape(), 2),
        heap.types().addArray("Mixed[]", objectWith(40_B, {1, 4}), 1),
        heap.types().addArray("Wide[]", objectWith(1200_B, {0, 70, 149}), 1)};

    EnumArray<Strength, TypeId> referenceTypes{
        {addReferenceType(Strength::Soft), addReferenceType(Strength::Weak),
         addReferenceType(Strength::Final), addReferenceType(Strength::Phantom)}};

private:
    /// Its referent is where a node has `next`, and its queue where a node has `other`.
    TypeId addReferenceType(Strength strength) {
        return heap.types().addObject(
            "Reference", objectWith(40_B, {2, 3}),
            {.strength = strength, .referent = 16_B, .queue = 24_B, .timestamp = 32_B});
    }

    Slot newRoot(std::vector<Slot>& list, Reference value) {
        list.push_back(slotAt(heap.reserveForRuntime(8_B)));
        store(list.back(), value);
        return list.back();
    }

    void listRoots(Roots& listed) const override { listed = roots; }

    void on(const Event& event) override {
        if (const auto* ended = std::get_if<PauseEnded>(&event)) {
            pauses.push_back(ended->pause);
            lastBreakdown = ended->references;
        }
    }
};

}  // namespace gclab::test
