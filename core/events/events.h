#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "core/events/cost_table.h"
#include "core/events/enum_array.h"
#include "core/events/log_origin.h"
#include "core/events/reference_figures.h"
#include "core/events/run_description.h"
#include "core/events/snapshot.h"

namespace gclab {

inline constexpr std::size_t maxPhases = 16;
inline constexpr std::size_t maxAge = 15;

/// What a collection counts as it goes.
enum class Figure {
    PromotedBytes,
    FreedBytes,
    /// Objects left in place because a root, or cement, holds them.
    Pinned,
    /// Objects that are cemented when the collection ends.
    Cemented,
    /// Old slots that still point at young objects, and that the next collection must visit again.
    RememberedSlots,
    CardsScanned,
    /// Objects copied or marked.
    ObjectsTraced,
    /// The memory that pins cost, in the collector's own way: see `CollectorTerms::pinCost`.
    PinCostBytes,
    /// Survivors of this age or more are promoted. 0 if the pause did not age anything.
    TenuringThreshold,
    /// Survivors that had to stay where they were, for lack of room.
    StrandedBytes,
    /// 1 if the pause began a cycle of concurrent marking, even one that was undone at once.
    CyclesStarted,
    /// The heap's size as the real runtime logs it. 0 if it logs none.
    CapacityBytes,
    /// The size of one region. 0 if the heap has none.
    RegionBytes,
    /// All that the program had allocated when the pause began, from the start of the run.
    AllocatedBytes,
    /// Empty room that the pause left in pieces among the objects: holes in blocks, and the ends of regions.
    FragmentedBytes,
    Count
};

using Figures = EnumArray<Figure, std::uint64_t>;
/// Indexed like `CollectorTerms::phases`.
using PhaseTimes = std::array<ModelTime, maxPhases>;

/// One stop of the program for one collection.
struct Pause {
    ModelTime start{};
    /// The sum of the phases.
    ModelTime duration{};
    Reach reach = Reach::Young;
    /// Indexes `CollectorTerms::kinds`.
    std::uint8_t kind = 0;
    /// Indexes `CollectorTerms::causes`.
    std::uint8_t cause = 0;
    PhaseTimes phases{};
    HeapUsage before{};
    HeapUsage after{};
    Figures figures;
    /// What stays young, from age 1 up. All zero if the collector keeps no ages.
    std::array<Bytes, maxAge> survivorsByAge{};
    ReferenceFigures references;
    /// All zero in a simulation.
    LoggedFigures logged;

    ModelTime end() const { return start + duration; }
    bool operator==(const Pause&) const = default;
};

enum class Outcome { Finished, Exception, OutOfMemory, HeapCorrupt, TimeLimit, Cancelled };

/// As the JSON summary spells it: "out-of-memory".
std::string_view nameOf(Outcome outcome);

/// A run that is read from a log sends this again whenever its description has grown.
struct RunStarted {
    std::shared_ptr<const RunDescription> description;
};

struct PauseEnded {
    Pause pause;
    HostTime hostTime{};
    /// Null if the pause had no reference phases.
    std::shared_ptr<const ReferenceBreakdown> references;
    /// What was charged for, for calibration. Of work that workers shared, it is one worker's share.
    WorkTally work;
};

/// The collector worked beside the program. A long task is reported in pieces that follow on from each other.
struct ConcurrentWorkDone {
    ModelTime start{};
    ModelTime end{};
    /// Indexes `CollectorTerms::concurrentTasks`.
    std::uint8_t task = 0;
    /// Whether this is the task's last piece.
    bool finished = false;
    bool operator==(const ConcurrentWorkDone&) const = default;
};

enum class StallKind : std::uint8_t {
    /// ZGC had no memory for an allocation until its cycle freed some.
    Allocation,
    /// ZGC had no memory to move an object to.
    Relocation,
    /// Shenandoah slowed a thread's allocation. It logs one sum for each cycle.
    Pacing
};

/// One thread waited for the collector while the others ran on. That is no pause.
struct ThreadStalled {
    ModelTime end{};
    ModelTime duration{};
    StallKind kind = StallKind::Allocation;
};

struct HeapSampled {
    ModelTime time{};
    HeapUsage usage{};
    /// From the start of the run.
    Bytes allocated;
    bool operator==(const HeapSampled&) const = default;
};

/// Due by the model clock, and kept in the record.
struct SnapshotTaken {
    std::shared_ptr<const Snapshot> snapshot;
};

/// Asked for by a watcher. It replaces the latest state and leaves no other trace.
struct ProgressSeen {
    std::shared_ptr<const Snapshot> snapshot;
};

struct OutputWritten {
    /// UTF-8.
    std::string text;
};

struct RunEnded {
    Outcome outcome = Outcome::Finished;
    /// Main's result, or 1 if the program died.
    int exitStatus = 0;
    /// Unless it finished: a first line that says why not, then any stack trace.
    std::string message;
    std::shared_ptr<const Snapshot> snapshot;
    HostTime hostTime{};
};

using Event = std::variant<RunStarted, PauseEnded, ConcurrentWorkDone, ThreadStalled, HeapSampled,
                           SnapshotTaken, ProgressSeen, OutputWritten, RunEnded>;

/// Hears a run's events in order. Nothing it does can change the run.
class Listener {
public:
    virtual ~Listener() = default;
    virtual void on(const Event& event) = 0;
};

}  // namespace gclab
