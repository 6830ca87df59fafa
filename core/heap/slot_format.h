#pragma once

#include <cstdint>

#include "core/heap/address.h"
#include "core/heap/layout.h"

namespace gclab {

/// How a slot holds a reference. Frames and statics use the same format as objects, so a collector treats
/// every slot alike.
template <class WordType, int Shift>
struct SlotFormat {
    using Word = WordType;

    static constexpr Reference decode(Word word) { return Reference{std::uint64_t{word} << Shift}; }
    static constexpr Word encode(Reference object) { return static_cast<Word>(object.offset() >> Shift); }
};

/// Mono's.
using WideSlots = SlotFormat<std::uint64_t, 0>;
/// HotSpot's compressed references, which reach 32 GiB because objects are aligned to 8.
using NarrowSlots = SlotFormat<std::uint32_t, 3>;

/// Calls `action` with the layout's slot format as its argument.
template <class Action>
decltype(auto) withSlotFormat(const Layout& layout, Action action) {
    return layout.referenceSize == Bytes{sizeof(WideSlots::Word)} ? action(WideSlots{})
                                                                  : action(NarrowSlots{});
}

}  // namespace gclab
