#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tests/core/collectors/heap_mirror.h"
#include "tests/core/collectors/mutator.h"

namespace gclab::test {

/// A collector, with settings that come after its classroom ones or, for a larger heap, instead of them.
struct TangleSetup {
    std::string_view collector;
    std::vector<std::string_view> settings;
    bool scaledDown = true;
};

/// A program that allocates, rewires, pins and collects at random. Each object holds its own number.
class Tangler {
public:
    Tangler(const TangleSetup& setup, std::uint32_t seed, HeapMirror* mirror = nullptr)
        : program{viewsOf(settingsOf(setup)), {.witness = mirror}, infoOf(setup)},
          mirror_{mirror},
          longest_{setup.scaledDown ? 16U : 1200U},
          random_{seed} {
        if (mirror)
            mirror->heap = &program.heap;
        for (int index = 0; index < 6; ++index)
            roots_.push_back(index % 3 == 0 ? program.newFrameSlot() : program.newStatic());
    }

    void step() {
        Collector& collector = program.heap.collector();
        for (RootQueue* const queue :
             {&program.heap.references().cleared, &program.heap.references().finalizable})
            while (!queue->empty())
                queue->pop();
        if (const std::uint64_t choice = below(200); choice < 90)
            allocate();
        else if (choice < 180)
            rewire();
        else if (choice < 190)
            program.store(roots_[below(roots_.size())], {});
        else if (choice < 196)
            pinOrUnpin();
        else
            collect(choice == 199 && below(2) == 0 ? Reach::Full : Reach::Young);
        if (collector.nextSlice())
            collector.doSlice();
    }

    void collect(Reach reach) { program.heap.collector().collect(reach); }

    void unpin() {
        if (pinned_)
            program.heap.collector().unpin(std::exchange(pinned_, {}));
    }

    /// Even through referents.
    std::set<Reference> reachable() {
        std::vector<Slot> unread = roots_;
        program.heap.references().cleared.appendTo(unread);
        program.heap.references().finalizable.appendTo(unread);
        std::set<Reference> found;
        const auto reach = [&](Reference object) {
            if (object && found.insert(object).second)
                std::ranges::copy(slotsOf(object), std::back_inserter(unread));
        };
        reach(pinned_);
        while (!unread.empty()) {
            const Slot slot = unread.back();
            unread.pop_back();
            reach(program.load(slot));
        }
        return found;
    }

    std::uint32_t numberIn(Reference object) const {
        return program.memory.read<std::uint32_t>(addressOf(object) + hashCodeOffset);
    }

    Mutator program;

private:
    static const CollectorInfo& infoOf(const TangleSetup& setup) {
        return *std::ranges::find(collectors(), setup.collector, &CollectorInfo::name);
    }

    static std::vector<std::string> settingsOf(const TangleSetup& setup) {
        std::vector<std::string> settings;
        if (setup.scaledDown)
            for (const Assignment& each : infoOf(setup).classroom)
                settings.push_back(each.key + '=' + each.value);
        settings.insert(settings.end(), setup.settings.begin(), setup.settings.end());
        return settings;
    }

    static std::vector<std::string_view> viewsOf(const std::vector<std::string>& texts) {
        return {texts.begin(), texts.end()};
    }

    std::uint64_t below(std::uint64_t bound) { return random_() % bound; }

    void allocate() {
        const std::uint64_t choice = below(20);
        TypeId type = program.node;
        if (choice < 3)
            type = choice == 0 ? program.bytes : program.objects;
        else if (choice < 5)
            type = program.referenceTypes[static_cast<Strength>(below(4))];
        const auto length = static_cast<std::uint32_t>(below(longest_) * (type == program.bytes ? 8 : 1));
        const Reference object = program.make(type, length);
        if (!object)
            return program.store(roots_[below(roots_.size())], {});
        program.memory.write(addressOf(object) + hashCodeOffset, ++born_);
        if (mirror_)
            mirror_->born(object, born_);
        const Slot home = pickSlot();
        const std::vector<Slot> slots = slotsOf(object);
        for (std::size_t index = 0; index < std::min<std::size_t>(slots.size(), 2); ++index)
            program.store(slots[index], program.load(below(2) == 0 ? home : pickSlot()));
        program.store(home, object);
    }

    /// In two statements, since the order of a call's arguments differs between compilers.
    void rewire() {
        const Reference value = below(5) == 0 ? Reference{} : program.load(pickSlot());
        program.store(pickSlot(), value);
    }

    void pinOrUnpin() {
        if (pinned_)
            return unpin();
        pinned_ = program.load(pickSlot());
        if (pinned_)
            program.heap.collector().pin(pinned_);
    }

    std::vector<Slot> slotsOf(Reference object) const {
        std::vector<Slot> slots;
        auto add = [&](Slot slot) { slots.push_back(slot); };
        withSlotFormat(program.heap.types().layout(), [&]<class Slots>(Slots) {
            program.heap.descriptorOf(object).forEachSlot<Slots>(program.memory, object, add);
        });
        return slots;
    }

    /// At the end of a short walk from a root, which goes through no reference object.
    Slot pickSlot() {
        Slot slot = roots_[below(roots_.size())];
        while (below(4) != 0) {
            const Reference object = program.load(slot);
            if (!object || program.heap.descriptorOf(object).hasReferent() || slotsOf(object).empty())
                break;
            const std::vector<Slot> slots = slotsOf(object);
            slot = slots[below(4) * (slots.size() - 1) / 3];
        }
        return slot;
    }

    HeapMirror* mirror_;
    std::uint32_t longest_;
    std::mt19937 random_;
    std::vector<Slot> roots_;
    Reference pinned_;
    std::uint32_t born_ = 0;
};

}  // namespace gclab::test
