#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/events/events.h"
#include "core/profile/live_heap.h"

namespace gclab::profile {

struct SourceLine {
    /// Indexes `RunDescription::files`.
    std::uint32_t file = 0;
    /// From 1. Zero stands for the runtime, where no line of the user's is to blame.
    std::uint32_t line = 0;
    friend auto operator<=>(SourceLine, SourceLine) = default;
};

/// What became of some objects. None is counted twice in one figure.
struct Fates {
    Allocated allocated;
    /// Kept by a collection that could have freed them.
    Allocated survived;
    /// Born young, and later old.
    Allocated promoted;
    /// Reachable at the profile's moment.
    Allocated live;
    /// Reachable at the moment that growth is measured from.
    Allocated liveBefore;
    bool operator==(const Fates&) const = default;

    Fates& operator+=(const Fates& other);
    std::int64_t grownBytes() const;
    std::int64_t grownObjects() const;
};

/// The objects of one site, or of one type.
struct Population : Fates {
    /// Indexes `RunDescription::types`.
    std::uint32_t type = 0;
    /// The live ones, with all that any one of them alone keeps alive.
    Bytes retained;
    /// A live one that is held as most of them are: see `LiveHeap::pathTo`.
    std::optional<ObjectIndex> example;
};

/// One type, allocated by one line.
struct Site : Population {
    SourceLine place;
    /// In the file's text, of the first expression on the line that allocated it.
    std::uint32_t offset = 0;
};

struct Line : Fates {
    SourceLine place;
    /// In the file's text, of something on the line.
    std::uint32_t offset = 0;
    /// The count of the busiest statement or expression that starts on it.
    std::uint64_t runs = 0;
    /// Indexes `MemoryProfile::sites`. The most bytes first.
    std::vector<std::uint32_t> sites;
};

/// A run's memory by source line, from its start to one moment, and what was alive then.
struct MemoryProfile {
    std::shared_ptr<const RunDescription> description;
    /// The collection that it was taken just after. None at the end of the run.
    std::optional<std::uint64_t> at;
    /// The collection that growth is measured from. Zero is the start of the run.
    std::uint64_t since = 0;
    /// At the end of the run: how it ended, as `RunEnded` has it. `Cancelled` if it was cut short.
    Outcome outcome = Outcome::Finished;
    std::string message;
    ModelTime time{};
    /// Up to the moment. Every pause counts as one, and they are numbered from 1.
    std::uint64_t collections = 0;
    /// The one of them that left the most in use, or zero.
    std::uint64_t fullestCollection = 0;

    Fates total;
    /// Every line that holds code that the program can reach, or that allocated, in order.
    std::vector<Line> lines;
    /// In the order of their first allocation.
    std::vector<Site> sites;
    /// Those that were allocated, in the order of their ids.
    std::vector<Population> types;
    LiveHeap heap;

    /// Null if the line has no code.
    const Line* lineAt(SourceLine place) const;
    /// "leak.cs:12", or "(runtime)".
    std::string nameOf(SourceLine place) const;
    /// The line as it is written, without its indentation.
    std::string textOf(SourceLine place) const;
    const std::string& typeNameOf(const Population& population) const {
        return heap.typeName(population.type);
    }
    /// To its example, in words. Empty if none is live.
    std::string pathOf(const Population& population) const {
        return heap.pathInWords(population.example.value_or(0));
    }
    /// "after pause 12", "at the end of the run", "where the run ran out of memory".
    std::string momentInWords() const;
    /// "since pause 1", "since the start".
    std::string sinceInWords() const;
};

/// What a table can be sorted by.
enum class Measure : std::uint8_t { Allocated, Survived, Promoted, Live, Retained, Growth };

/// In bytes. Only growth can be negative.
std::int64_t bytesOf(const Population& population, Measure measure);
/// Those for which the measure is not zero, the largest first.
std::vector<const Site*> rankedSites(const MemoryProfile& profile, Measure measure);
std::vector<const Population*> rankedTypes(const MemoryProfile& profile, Measure measure);
/// "+1.5 MiB", "−24 B".
std::string formatGrowth(std::int64_t bytes);
/// "+1,500", "−3".
std::string formatChange(std::int64_t count);

}  // namespace gclab::profile
