#pragma once

#include "core/collectors/hotspot/tenuring.h"
#include "core/collectors/serial/geometry.h"
#include "core/heap/collection.h"

namespace gclab::serial {

/// The time that the JVM's own objects take. They are not simulated, but they are born in eden like any
/// other, and every young collection copies them until they are promoted.
class RuntimeObjects {
public:
    RuntimeObjects(const Geometry& geometry, const Settings& settings)
        : size_{geometry.runtimeObjects}, survivorSize_{geometry.survivor}, tenuring_{settings} {}

    void copy(Collection& collection) const { collection.count(Work::RuntimeCopied, young_ ? 1 : 0); }

    /// After a young collection, which kept these of the program's objects young.
    void age(hotspot::AgeTable survivors) {
        young_ = young_ && age_ < tenuring_.threshold() && size_ <= survivorSize_;
        if (young_) {
            survivors.at(age_++) += size_;
            tenuring_.adapt(survivors, survivorSize_);
        }
    }

    /// A full collection also promotes them.
    void mark(Collection& collection) {
        collection.count(Work::RuntimeMarked, size_ > 0_B ? 1 : 0);
        young_ = false;
    }

private:
    Bytes size_;
    Bytes survivorSize_;
    hotspot::Tenuring tenuring_;
    unsigned age_ = 0;
    bool young_ = size_ > 0_B;
};

}  // namespace gclab::serial
