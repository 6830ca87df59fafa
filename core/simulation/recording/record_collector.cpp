#include <algorithm>
#include <utility>

#include "core/simulation/recording/recorder.h"

// The Recorder as the collector's Witness. Each thing that it hears changes the census, and then becomes a
// step.

namespace gclab {

Resident* Recorder::find(Reference object) {
    return mode_ == Mode::Complete ? nullptr : census_.find(object);
}

Step Recorder::stepFor(Action action, const Resident& object, Why why) const {
    return {.action = action,
            .why = why,
            .object = object.id,
            .address = reader_->offsetOf(addressOf(object.place)),
            .size = object.size};
}

void Recorder::marked(Reference object, Slot via, std::string_view workList) {
    Resident* const found = find(object);
    if (!found) {
        bornBlack_ = object;
        return;
    }
    census_.shade(*found, workList);
    add(stepFor(Action::Marked, *found), via);
}

void Recorder::scanning(Reference object) {
    if (Resident* const found = find(object)) {
        census_.paint(*found, Colour::Black);
        add(stepFor(Action::Scanning, *found));
    }
}

void Recorder::seenBefore(Reference object, Slot via) {
    if (const Resident* found = find(object))
        add(stepFor(Action::SeenBefore, *found), via);
}

void Recorder::spared(Reference object) {
    if (Resident* const found = find(object)) {
        census_.paint(*found, Colour::White);
        add(stepFor(Action::Spared, *found));
    }
}

void Recorder::marksCleared() {
    census_.whitenAll();
}

void Recorder::copied(Reference original, Reference copy, Slot via, std::string_view workList) {
    if (Resident* const found = find(original)) {
        census_.copy(*found, copy);
        census_.shade(*found, workList);
        add(stepFor(Action::Copied, *found, std::exchange(whyPromoted_, Why::None)), via);
    }
}

// Another object may have slid into the original's place by now, so the slot's own history says which it is.
void Recorder::redirected(Slot slot, Reference original) {
    if (mode_ != Mode::Recording)
        return;
    const ObjectId known = reader_->targetOf(slot);
    add({.action = Action::Redirected,
         .object = known == ObjectId::None ? census_.idOf(original) : known,
         .address = reader_->offsetOf(addressOf(machine_->runtime().load(slot)))},
        slot);
}

void Recorder::planned(Reference object, Reference destination) {
    if (Resident* const found = find(object)) {
        found->destination = destination;
        Step step = stepFor(Action::Planned, *found);
        step.address = reader_->offsetOf(addressOf(destination));
        add(std::move(step));
    }
}

void Recorder::slid(Reference from, Reference to) {
    if (Resident* const found = find(from)) {
        census_.move(*found, to);
        if (from != to)
            add(stepFor(Action::Slid, *found));
    }
}

void Recorder::freed(Reference object, Why why) {
    if (Resident* const found = find(object)) {
        const Step step = stepFor(Action::Freed, *found, why);
        census_.remove(*found);
        add(step);
    }
}

void Recorder::abandoned(AddressRange range) {
    if (mode_ != Mode::Complete && census_.abandon(range, machine_->runtime().heap.collector()))
        did(Action::Abandoned, range, Why::None);
}

void Recorder::did(Action action, Reference object, Slot via, Why why) {
    if (action == Action::StoreMissed)
        return missStore();
    Resident* const found = find(object);
    if (!found)
        return add({.action = action, .why = why}, via);
    if (action == Action::Regreyed)
        census_.shade(*found, census_.markingList());
    if (action == Action::Pinned || action == Action::Cemented || action == Action::Stranded)
        found->staysInPlace = census_.inPause();
    if (mode_ != Mode::Recording)
        return;
    Step step = stepFor(action, *found, why);
    step.other = reader_->referentOf(*found);
    add(std::move(step), via);
}

// The store has just had its step, and is not given a second.
void Recorder::missStore() {
    const std::uint64_t number = missedStores_++;
    if (mode_ != Mode::Recording || record_.steps.back().action != Action::Stored)
        return;
    record_.steps.back().action = Action::StoreMissed;
    missedSteps_[number] = record_.steps.size() - 1;
}

void Recorder::blameMissedStore(std::uint64_t number) {
    if (const auto step = missedSteps_.find(number);
        step != missedSteps_.end() && record_.ending.outcome == Outcome::HeapCorrupt)
        record_.ending.missedStore = step->second;
}

void Recorder::did(Action action, AddressRange range, Why why) {
    add({.action = action, .why = why, .address = reader_->offsetOf(range.start), .size = range.size});
}

void Recorder::point(std::string_view name, std::optional<Address> address) {
    const auto known = std::ranges::find(hints_.pointers, name, &Workings::Pointer::name);
    if (known != hints_.pointers.end() && address)
        known->address = *address;
    else if (known != hints_.pointers.end())
        hints_.pointers.erase(known);
    else if (address)
        hints_.pointers.push_back({std::string{name}, *address});
}

void Recorder::list(std::string_view name, std::span<const Reference> objects) {
    if (mode_ != Mode::Recording && census_.inPause())
        return;
    auto list = std::ranges::find(hints_.lists, name, &Moment::List::name);
    if (list == hints_.lists.end())
        list = hints_.lists.insert(list, {std::string{name}, {}});
    list->objects.clear();
    for (const Reference object : objects)
        if (const ObjectId id = census_.idOf(object); id != ObjectId::None)
            list->objects.push_back(id);
    if (objects.empty())
        hints_.lists.erase(list);
}

}  // namespace gclab
