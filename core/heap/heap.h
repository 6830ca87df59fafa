#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include "core/events/events.h"
#include "core/events/model_clock.h"
#include "core/heap/collector.h"
#include "core/heap/descriptor.h"
#include "core/heap/lifetime_sampler.h"
#include "core/heap/reference_state.h"
#include "core/heap/reservation.h"
#include "core/heap/roots.h"

namespace gclab {

class MissedStores;
class Verifier;

inline constexpr Parameter<bool> stressMode{
    .key = "stress",
    .label = "Stress",
    .help = "Collect at every allocation. Very slow, and exposes any reference that a collection misses.",
    .initial = false};

/// The verifier found a fault. The heap may still be described, but the program cannot go on.
struct HeapCorrupt : std::runtime_error {
    explicit HeapCorrupt(const std::string& message, Slot where = {}, Reference held = {})
        : runtime_error{message}, slot{where}, target{held} {}

    /// The slot at which the fault showed, and what it held, if it showed at one.
    Slot slot;
    Reference target;
    /// If a barrier that is switched off is to blame: how many stores it had missed before the fatal one.
    std::optional<std::uint64_t> missedStore;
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
        bool sampleLifetimes = true;
        Witness* witness = nullptr;
    };

    Heap(const CollectorInfo& info, const Settings& settings, ModelClock& clock, Listener& listener,
         Options options);
    ~Heap();

    Memory memory() const { return Memory{reservation_.data()}; }
    TypeTable& types() { return types_; }
    const TypeTable& types() const { return types_; }
    ReferenceState& references() { return references_; }
    const ReferenceState& references() const { return references_; }
    LifetimeSampler& sampler() { return sampler_; }
    const LifetimeSampler& sampler() const { return sampler_; }
    Collector& collector() { return *collector_; }
    const Collector& collector() const { return *collector_; }

    /// Zeroed room outside the collected heap, for frames, statics and immortal objects. It is committed only
    /// when touched, is never scanned or freed, and is null past `runtimeAreaSize` in all.
    Address reserveForRuntime(Bytes size);
    static constexpr Bytes runtimeAreaSize = 512_MiB;

    /// Called once, when every type has been added.
    void attach(const RootSource& program);

    /// `Collector::allocate`, after a collection if `stress` is on. Under stress the buffer stays empty.
    Reference allocate(TypeId type, Bytes size);

    std::uint64_t collectionCount(Reach reach) const { return collections_[reach]; }

    // For collectors.

    /// The addresses that the collector asked for. They start out zeroed, on a 2 MiB boundary.
    AddressRange collectedArea() const { return collectedArea_; }
    /// Indexed by TypeId.
    std::span<const Descriptor> descriptors() const { return descriptors_; }
    const Descriptor& descriptorOf(TypeId type) const { return descriptors_[static_cast<std::size_t>(type)]; }
    const Descriptor& descriptorOf(Reference object) const {
        return descriptorOf(typeIdOf(memory(), object));
    }
    Bytes sizeOf(Reference object) const { return descriptorOf(object).sizeOf(memory(), object); }
    const RootSource& program() const { return *program_; }
    /// For code that is not compiled for one slot format. The store passes no barrier.
    Reference load(Slot slot) const;
    void store(Slot slot, Reference value) const;
    ModelTime now() const { return clock_.now(); }
    const CostTable& costs() const { return clock_.costs(); }
    void report(const ConcurrentWorkDone& work) { listener_.on(work); }
    /// Advances the clock for work that an allocation does outside any pause.
    void charge(Work work, std::uint64_t amount);
    /// Gives whole pages back to the host. They read as zero afterwards.
    void release(AddressRange pages);
    /// Null unless the run is being recorded a step at a time.
    Witness* witness() const { return witness_; }
    /// Tells the witness, if there is one.
    void tell(Action action, Reference object, Slot via = {}, Why why = Why::None) const {
        if (witness_) [[unlikely]]
            witness_->did(action, object, via, why);
    }
    void tell(Action action, AddressRange range, Why why = Why::None) const {
        if (witness_) [[unlikely]]
            witness_->did(action, range, why);
    }

    /// For `Collector::recordStore`, where a barrier that is switched off would have protected `endangered`.
    /// From then on every collection is verified, and one that loses a live object throws HeapCorrupt as it
    /// finishes. So the collector must free nothing outside a Collection.
    void missStore(Reference owner, Slot slot, Reference endangered);
    /// For a store that two barriers missed. One of the objects may be null.
    void missStore(Reference owner, Slot slot, Reference overwritten, Reference stored);
    bool hasMissedStores() const { return missed_ != nullptr; }
    /// If so: whether the object was reachable when the pause began. Any other may hold a dangling reference.
    bool wasReachable(Reference object) const;

    /// Whether collectors should `poison` what they free.
    bool verifies() const { return verifier_ != nullptr; }
    /// Overwrites freed memory, so that a stale reference to it cannot go on working by luck.
    void poison(AddressRange freed) const;
    /// For memory that is freed as a whole, with no look at its objects: tells the witness, and poisons it.
    void abandon(AddressRange freed) const;
    /// Throws CollectionCancelled if a stop was requested, and HostMemoryExhausted.
    void pollForStop() const;

private:
    friend class Collection;

    void collectForStress();
    void startVerifying();
    void verifyAfterCollection();

    ModelClock& clock_;
    Listener& listener_;
    std::stop_token stop_;
    Witness* witness_;
    bool stress_;
    bool framesPin_;
    LifetimeSampler sampler_;
    AddressRange collectedArea_;
    ReferenceState references_;
    Reservation reservation_;
    Bytes runtimeAreaUsed_;
    TypeTable types_;
    std::vector<Descriptor> descriptors_;
    const RootSource* program_ = nullptr;
    Roots roots_;
    std::unique_ptr<Collector> collector_;
    std::unique_ptr<Verifier> verifier_;
    /// Null until a store is missed.
    std::unique_ptr<MissedStores> missed_;
    EnumArray<Reach, std::uint64_t> collections_;
    std::uint64_t stressedSinceFull_ = 0;
};

}  // namespace gclab
