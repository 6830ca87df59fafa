#pragma once

#include <QString>

#include "core/profile/memory_profile.h"

namespace gclab::ui {

/// What is most worth knowing of a live heap, in two sentences.
struct HeapVerdict {
    QString headline;
    QString detail;
    /// Whether the heap has grown by enough to suspect a leak.
    bool grows = false;
    /// The one that the detail names, in the profile. Null if it names none.
    const profile::Site* site = nullptr;
};

HeapVerdict verdictOn(const profile::MemoryProfile& alive);

}  // namespace gclab::ui
