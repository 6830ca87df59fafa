#pragma once

#include <cstdint>
#include <optional>

#include "core/events/events.h"
#include "core/files/logs/heading.h"
#include "core/files/logs/run_recorder.h"
#include "core/files/logs/scanner.h"

namespace gclab::logs {

/// Gathers one pause's `gc,heap` lines. Each `read` is given the rest of a line after its title, and returns
/// whether it made sense.
struct HeapLines {
    /// The first four are in the order of G1's spaces.
    enum class Regions : std::uint8_t { Eden, Survivor, Old, Humongous, Archive, Count };

    struct RegionChange {
        std::uint64_t before = 0;
        std::uint64_t after = 0;
        /// How many the next pause may have.
        std::uint64_t target = 0;
    };

    struct SpaceChange {
        SpaceUsage before;
        SpaceUsage after;
    };

    /// "DefNew: 17472K->2175K(19648K)". From JDK 14 or so, eden and the survivor space follow.
    bool readYoung(Family named, Scanner rest);
    bool readOld(Scanner rest);
    /// "Eden regions: 6->0(9)"
    bool readRegions(Regions kind, Scanner rest);
    /// "garbage-first heap   total 65536K, used 6144K", which debug level has before the pause and after it.
    bool readExactUse(Scanner rest);

    /// The collector that the names of the spaces give away.
    Family family = Family::Unknown;
    std::optional<SpaceChange> young;
    std::optional<SpaceChange> survivor;
    std::optional<SpaceChange> old;
    EnumArray<Regions, std::optional<RegionChange>> regions;
    std::optional<Bytes> exactBefore;
    std::optional<Bytes> exactAfter;
};

/// Follows the heap from pause to pause, and works out the figures that take more than one line.
class HeapTracker {
public:
    HeapTracker(const Heading& heading, bool fromStart);

    /// Fills in a pause's usage, and the figures that follow from it. Its reach must be set.
    void apply(const HeapLines& lines, HeapChange total, Pause& pause);
    /// For memory that was freed outside a pause.
    void apply(const HeapChange& total);
    /// For a total that is logged between pauses.
    HeapUsage growTo(Bytes total);
    /// ZGC says how much was allocated while a cycle was freeing memory.
    void addAllocated(Bytes bytes);
    /// From the start of the run.
    Bytes allocated() const { return allocated_; }

private:
    void divideGenerations(const HeapLines& lines, Pause& pause) const;
    void divideRegions(const HeapLines& lines, const HeapChange& total, Pause& pause);
    void divideAsBefore(const HeapChange& total, Pause& pause) const;
    void follow(Bytes before, Bytes after);

    Bytes maximumHeap_;
    Bytes regionSize_;
    bool regionSizeLogged_;
    /// After the last pause, once a log has divided it.
    std::optional<HeapUsage> divided_;
    /// Empty until it is known, in a log that does not go back to the start.
    std::optional<Bytes> used_;
    Bytes capacity_;
    Bytes allocated_;
};

}  // namespace gclab::logs
