#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

#include "core/collectors/parts/header_word.h"
#include "core/collectors/parts/locality.h"
#include "core/collectors/parts/tracer.h"

namespace gclab {

/// What a witness calls the copies that have yet to be scanned.
inline constexpr std::string_view scanStack = "scan stack";

/// What became of an object that a collection wanted to move.
enum class Fate { Moved, Pinned, NoRoom };

/// Moves objects, each at most once, and leaves a forwarding address for the other slots that refer to them.
template <class Slots>
class Evacuator {
public:
    explicit Evacuator(Tracer<Slots>& tracer) : tracer_{tracer} {}

    /// Points `slot` at the copy of `object`. If there is none yet, it is made in the room that
    /// `place(size, descriptor)` finds, and shaded.
    template <class Place>
    Fate evacuate(Via auto slot, Reference object, Place place) {
        return evacuate(slot, object, place, [](Reference /*copy*/) {});
    }

    /// The same, where `amend(copy)` has a change to make to a new copy.
    template <class Place, class Amend>
    Fate evacuate(Via auto slot, Reference object, Place place, Amend amend) {
        const Memory memory = tracer_.memory();
        const HeaderWord header{memory, object};
        if (header.isForwarded()) {
            memory.store<Slots>(slot, header.forwardee());
            ++slotsRedirected_;
            tracer_.tellRedirected(slot, object);
            return Fate::Moved;
        }
        if (header.isPinned()) {
            if (slot)
                tracer_.tellSeenBefore(object, slot);
            return Fate::Pinned;
        }

        const Descriptor& descriptor = tracer_.descriptorOf(header.type());
        const Bytes size = descriptor.sizeOf(memory, object);
        const Reference copy = place(size, descriptor);
        if (!copy) [[unlikely]]
            return Fate::NoRoom;
        if (descriptor.hasReferences())
            tracer_.shade(copy);
        copyWords(memory.bytesAt(copy), memory.bytesAt(object), size.count());
        amend(copy);
        HeaderWord::forward(memory, object, copy);
        memory.store<Slots>(slot, copy);
        ++objectsCopied_;
        bytesCopied_ += size;
        locality_.reach(object);
        oddSizes_.add(size);
        tracer_.tellCopied(object, copy, slot, descriptor.hasReferences());
        return Fate::Moved;
    }

    /// Hands over the work done since the last report, and returns how much was copied.
    Bytes report(Collection& collection) {
        // Every collector's first space is the one in which objects are born.
        const Bytes source = collection.pause().before.front().used;
        locality_.report(collection, source);
        collection.count(Work::ByteFetched, missesAmong(bytesCopied_.count(), source, privateCacheSize));
        collection.count(Work::OddObjectCopied, oddSizes_.take());
        collection.count(Work::SlotRedirected, std::exchange(slotsRedirected_, 0));
        collection.count(Work::ObjectCopied, objectsCopied_);
        collection.count(Figure::ObjectsTraced, std::exchange(objectsCopied_, 0));
        collection.count(Work::ByteCopied, bytesCopied_.count());
        return std::exchange(bytesCopied_, 0_B);
    }

private:
    /// Most objects are so small that two moves, which may overlap, beat a call.
    static void copyWords(std::byte* to, const std::byte* from, std::size_t size) {
        if (size <= 32) {
            std::memcpy(to, from, 16);
            std::memcpy(to + size - 16, from + size - 16, 16);
        } else if (size <= 64) {
            std::memcpy(to, from, 32);
            std::memcpy(to + size - 32, from + size - 32, 32);
        } else {
            std::memcpy(to, from, size);
        }
    }

    Tracer<Slots>& tracer_;
    std::uint64_t objectsCopied_ = 0;
    std::uint64_t slotsRedirected_ = 0;
    Bytes bytesCopied_;
    OddSizes oddSizes_;
    Locality locality_;
};

}  // namespace gclab
