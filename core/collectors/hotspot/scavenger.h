#pragma once

#include <functional>
#include <utility>

#include "core/collectors/hotspot/tenuring.h"
#include "core/collectors/parts/evacuator.h"
#include "core/collectors/parts/pins.h"
#include "core/heap/slot_format.h"

namespace gclab::hotspot {

/// Evacuates by age, during one collection. An object below the threshold stays young and grows older; any
/// other is promoted. One that finds no room at all is stranded: it stays where it is, and is scanned there.
class Scavenger {
public:
    /// The caller releases `stranded` once the trace is over. If the caller refuses some objects room because
    /// of a pin, `isHeld` says which, for the witness.
    Scavenger(Tracer<NarrowSlots>& tracer, PinQueue& stranded, unsigned threshold,
              std::function<bool(Reference)> isHeld = {})
        : tracer_{tracer}, stranded_{stranded}, threshold_{threshold}, isHeld_{std::move(isHeld)} {}

    /// Points `slot` at where `object` now is, and says whether that is somewhere else. `inSurvivors(size)`
    /// and `inOld(size)` find room, or return null.
    template <class InSurvivors, class InOld>
    bool evacuate(Via auto slot, Reference object, InSurvivors inSurvivors, InOld inOld) {
        const HeaderWord header{tracer_.memory(), object};
        Reference aged;
        const auto place = [&](Bytes size, const Descriptor& /*descriptor*/) {
            if (header.age() < threshold_)
                aged = inSurvivors(size);
            if (!aged)
                return inOld(size);
            ages_[header.age()] += size;
            return aged;
        };
        const Fate fate = evacuator_.evacuate(slot, object, place, [&](Reference copy) {
            if (aged)
                header.writeWithAge(tracer_.memory(), copy, header.age() + 1);
        });
        if (fate == Fate::NoRoom) [[unlikely]]
            strand(object, slot);
        return fate == Fate::Moved;
    }

    const AgeTable& ages() const { return ages_; }

    /// Hands over the work done since the last report, and returns how much was copied.
    Bytes report(Collection& collection) {
        collection.count(Work::ObjectPinned, objectsStranded_);
        collection.count(Figure::ObjectsTraced, std::exchange(objectsStranded_, 0));
        return evacuator_.report(collection);
    }

private:
    [[gnu::noinline]] void strand(Reference object, Slot via) {
        stranded_.add(object);
        tracer_.shade(object);
        ++objectsStranded_;
        if (isHeld_ && isHeld_(object))
            tracer_.heap().tell(Action::Pinned, object, via, Why::HeldByHandle);
        else
            tracer_.heap().tell(Action::Stranded, object, via);
        tracer_.tellMarked(object, via, true);
    }

    Tracer<NarrowSlots>& tracer_;
    Evacuator<NarrowSlots> evacuator_{tracer_};
    PinQueue& stranded_;
    unsigned threshold_;
    std::function<bool(Reference)> isHeld_;
    AgeTable ages_{};
    std::uint64_t objectsStranded_ = 0;
};

}  // namespace gclab::hotspot
