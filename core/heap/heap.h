#pragma once

#include <memory>
#include <stdexcept>
#include <stop_token>

#include "core/events/events.h"
#include "core/events/model_clock.h"
#include "core/heap/collector.h"
#include "core/heap/roots.h"

namespace gclab {

inline constexpr Parameter<bool> stressMode{
    .key = "stress",
    .label = "Stress",
    .help = "Collect at every allocation. Very slow, and exposes any reference that a collection misses.",
    .initial = false};

/// The verifier found a fault. The heap may still be described, but the program cannot go on.
struct HeapCorrupt : std::runtime_error {
    using runtime_error::runtime_error;
};

/// A stop was requested during a collection. The heap may still be described, but the program cannot go on.
struct CollectionCancelled : std::exception {};

/// One simulation's memory, with its collector. This is where the language and the collectors meet.
class Heap {
public:
    struct Options {
        /// Check the heap around every collection.
        bool verify = false;
        std::stop_token stop;
    };

    Heap(const CollectorInfo& info, const Settings& settings, ModelClock& clock, Listener& listener,
         Options options);

    Memory memory() const;
    TypeTable& types();
    Collector& collector();
    const Collector& collector() const;

    /// Zeroed room outside the collected heap, for frames, statics and immortal objects. It is committed only
    /// when touched, is never scanned or freed, and is null past `runtimeAreaSize` in all.
    Address reserveForRuntime(Bytes size);
    static constexpr Bytes runtimeAreaSize = 512_MiB;

    /// Called once, when every type has been added.
    void attach(const RootSource& program);

    /// `Collector::allocate`, after a collection if `stress` is on. Under stress the buffer stays empty.
    Reference allocate(TypeId type, Bytes size);

    std::uint64_t collectionCount(Reach reach) const;
};

}  // namespace gclab
