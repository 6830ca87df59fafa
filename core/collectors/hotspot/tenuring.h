#pragma once

#include <array>

#include "core/events/events.h"
#include "core/heap/memory.h"
#include "core/heap/witness.h"
#include "core/settings/settings.h"

namespace gclab::hotspot {

/// The bytes that one collection kept young, from age 1 up.
using AgeTable = std::array<Bytes, maxAge>;

/// Chooses the age of promotion by how crowded the survivors are (Ungar and Jackson, 1988).
class Tenuring {
public:
    explicit Tenuring(const Settings& settings);

    /// A survivor of this age or more is promoted.
    unsigned threshold() const { return threshold_; }
    /// Sets the threshold to the first age at which `survivors` exceed their share of `capacity`.
    void adapt(const AgeTable& survivors, Bytes capacity);

private:
    unsigned maximum_;
    unsigned targetPercent_;
    unsigned threshold_;
};

/// For `Collector::notesOn`. Only a young object has an age, and only until a full collection marks it.
ObjectNotes notesOn(Memory memory, Reference object, bool hasAge, bool pinned);

}  // namespace gclab::hotspot
