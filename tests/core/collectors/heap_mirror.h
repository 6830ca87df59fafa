#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include <gtest/gtest.h>

#include "core/heap/heap.h"

namespace gclab::test {

/// Keeps its own picture of a heap, from nothing but births and what it is told.
class HeapMirror final : public Witness {
public:
    struct Object {
        /// The test keeps it in the object too, as its hash code.
        std::uint32_t number = 0;
        bool isMarked = false;
        bool isGrey = false;
        bool isCopy = false;
    };

    void born(Reference object, std::uint32_t number) {
        EXPECT_TRUE(objects.emplace(object, Object{number}).second) << "the last one there was never freed";
    }

    /// A copy has its colour only for the pause that made it.
    void pauseBegan(const Pause& /*pause*/) override {
        for (auto& [address, object] : objects)
            if (object.isCopy)
                object = {object.number};
    }

    void marked(Reference object, Slot via, std::string_view workList) override {
        Object& known = objects.at(object);
        EXPECT_FALSE(known.isMarked);
        EXPECT_TRUE(!via || heap->load(via) == object);
        known.isMarked = true;
        known.isGrey = !workList.empty();
        note(Action::Marked);
    }

    void scanning(Reference object) override {
        EXPECT_TRUE(std::exchange(objects.at(object).isGrey, false));
        note(Action::Scanning);
    }

    void seenBefore(Reference object, Slot via) override {
        EXPECT_TRUE(objects.at(object).isMarked);
        EXPECT_EQ(heap->load(via), object);
        note(Action::SeenBefore);
    }

    void spared(Reference object) override {
        EXPECT_TRUE(std::exchange(objects.at(object).isMarked, false));
        note(Action::Spared);
    }

    void marksCleared() override {
        for (auto& [address, object] : objects)
            object = {object.number};
    }

    void copied(Reference original, Reference copy, Slot via, std::string_view workList) override {
        EXPECT_EQ(heap->load(via), copy);
        Object& moved = move(original, copy);
        moved = {.number = moved.number, .isMarked = true, .isGrey = !workList.empty(), .isCopy = true};
        note(Action::Copied);
    }

    void redirected(Slot slot, Reference original) override {
        EXPECT_EQ(heap->load(slot), destinations_.at(original));
        note(Action::Redirected);
    }

    void planned(Reference object, Reference destination) override {
        EXPECT_TRUE(objects.at(object).isMarked);
        destinations_[object] = destination;
        note(Action::Planned);
    }

    void slid(Reference from, Reference to) override {
        EXPECT_EQ(destinations_.at(from), to);
        move(from, to);
        note(Action::Slid);
    }

    void freed(Reference object, Why /*why*/) override {
        EXPECT_EQ(objects.erase(object), 1);
        note(Action::Freed);
    }

    void abandoned(AddressRange range) override {
        std::erase_if(objects,
                      [&](const auto& each) { return range.contains(each.first) && !each.second.isMarked; });
        note(Action::Abandoned);
    }

    void did(Action action, Reference object, Slot /*via*/, Why /*why*/) override {
        EXPECT_TRUE(!object || objects.contains(object)) << "action " << static_cast<int>(action);
        note(action);
    }

    void did(Action action, AddressRange /*range*/, Why /*why*/) override { note(action); }
    void point(std::string_view /*name*/, std::optional<Address> /*address*/) override {}

    void list(std::string_view /*name*/, std::span<const Reference> listed) override {
        for (const Reference object : listed)
            EXPECT_TRUE(objects.contains(object));
    }

    const Heap* heap = nullptr;
    std::map<Reference, Object> objects;
    std::set<Action> heard;

private:
    Object& move(Reference from, Reference to) {
        const Object object = objects.at(from);
        objects.erase(from);
        destinations_[from] = to;
        EXPECT_FALSE(objects.contains(to));
        return objects[to] = object;
    }

    /// The workings must be fit to show after any action. Reading them is slow, so this looks after a few.
    void note(Action action) {
        if (!heard.insert(action).second && ++actions_ % 61 != 0)
            return;
        const Workings workings = heap->collector().workings();
        for (const auto& each : objects)
            ASSERT_EQ(std::ranges::count_if(
                          workings.areas, [&](const auto& area) { return area.range.contains(each.first); }),
                      1);
    }

    std::map<Reference, Reference> destinations_;
    std::uint64_t actions_ = 0;
};

}  // namespace gclab::test
