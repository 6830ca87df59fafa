#include "core/collectors/hotspot/tenuring.h"

#include "core/collectors/hotspot/hotspot_parameters.h"
#include "core/collectors/parts/header_word.h"

namespace gclab::hotspot {

Tenuring::Tenuring(const Settings& settings)
    : maximum_{settings[maxTenuringThreshold]},
      targetPercent_{settings[targetSurvivorPercent]},
      threshold_{maximum_} {}

void Tenuring::adapt(const AgeTable& survivors, Bytes capacity) {
    const Bytes desired = capacity * targetPercent_ / 100;
    Bytes total;
    for (threshold_ = 0; threshold_ < maximum_ && total <= desired; ++threshold_)
        total += survivors.at(threshold_);
}

ObjectNotes notesOn(Memory memory, Reference object, bool hasAge, bool pinned) {
    ObjectNotes notes{.pinning = pinned ? Pinning::Pinned : Pinning::None};
    if (hasAge)
        notes.age = HeaderWord{memory, object}.age();
    return notes;
}

}  // namespace gclab::hotspot
