#pragma once

#include "core/events/reference_figures.h"
#include "core/heap/memory.h"

namespace gclab {

/// Where the collector finds the parts of a soft, weak, final or phantom reference. An offset of zero means
/// that the type has no such field. The referent is one of the type's ordinary slots, so barriers, cards and
/// sliding need know nothing of it: only a trace that discovers references leaves it out.
struct ReferenceFields {
    Strength strength = Strength::Weak;
    Bytes referent;
    /// A slot. Unless it holds null, the program wants to hear when the referent is cleared.
    Bytes queue;
    /// 64 bits: the soft clock when the program last used the referent.
    Bytes timestamp;
    /// A bool. If it is set, the reference outlasts finalizers, as a phantom one does.
    Bytes tracksResurrection;

    Slot referentOf(Reference object) const { return slotAt(addressOf(object) + referent); }

    Strength strengthOf(Memory memory, Reference object) const {
        const bool tracks =
            tracksResurrection != 0_B && memory.read<bool>(addressOf(object) + tracksResurrection);
        return tracks ? Strength::Phantom : strength;
    }
};

}  // namespace gclab
