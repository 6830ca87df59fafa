#pragma once

#include <string_view>

#include "core/events/calibration.h"
#include "core/events/events.h"
#include "core/tuning/goal.h"

// What each enumerator is called in a saved file. These names are a promise: add to them, but never change
// one. A value past the last has no name.
namespace gclab::saved {

inline std::string_view savedName(Work value) {
    return value < Work::Count ? infoOf(value).name : "";
}

constexpr std::string_view savedName(CostTableId value) {
    return value < CostTableId::Count ? costTableNames[value] : "";
}

constexpr std::string_view savedName(Figure value) {
    switch (value) {
        case Figure::PromotedBytes: return "promoted_bytes";
        case Figure::FreedBytes: return "freed_bytes";
        case Figure::Pinned: return "pinned";
        case Figure::Cemented: return "cemented";
        case Figure::RememberedSlots: return "remembered_slots";
        case Figure::CardsScanned: return "cards_scanned";
        case Figure::ObjectsTraced: return "objects_traced";
        case Figure::PinCostBytes: return "pin_cost_bytes";
        case Figure::TenuringThreshold: return "tenuring_threshold";
        case Figure::StrandedBytes: return "stranded_bytes";
        case Figure::CyclesStarted: return "cycles_started";
        case Figure::CapacityBytes: return "capacity_bytes";
        case Figure::RegionBytes: return "region_bytes";
        case Figure::AllocatedBytes: return "allocated_bytes";
        case Figure::FragmentedBytes: return "fragmented_bytes";
        case Figure::Count: break;
    }
    return {};
}

constexpr std::string_view savedName(Reach value) {
    switch (value) {
        case Reach::Young: return "young";
        case Reach::Full: return "full";
        case Reach::Marking: return "marking";
        case Reach::Count: break;
    }
    return {};
}

constexpr std::string_view savedName(Strength value) {
    switch (value) {
        case Strength::Soft: return "soft";
        case Strength::Weak: return "weak";
        case Strength::Final: return "final";
        case Strength::Phantom: return "phantom";
        case Strength::Count: break;
    }
    return {};
}

constexpr std::string_view savedName(NodeTag value) {
    switch (value) {
        case NodeTag::Statement: return "statement";
        case NodeTag::Call: return "call";
        case NodeTag::Allocation: return "allocation";
        case NodeTag::Count: break;
    }
    return {};
}

constexpr std::string_view savedName(ReferenceBreakdown::Step value) {
    switch (value) {
        case ReferenceBreakdown::Step::Reconsider: return "reconsider";
        case ReferenceBreakdown::Step::Drop: return "drop";
        case ReferenceBreakdown::Step::Notify: return "notify";
        case ReferenceBreakdown::Step::DropOrNotify: return "drop_or_notify";
    }
    return {};
}

constexpr std::string_view savedName(LogFormat value) {
    switch (value) {
        case LogFormat::Mono: return "mono";
        case LogFormat::HotSpot: return "hotspot";
        case LogFormat::Textbook: return "textbook";
    }
    return {};
}

constexpr std::string_view savedName(LoggedRuntime value) {
    switch (value) {
        case LoggedRuntime::HotSpot: return "hotspot";
        case LoggedRuntime::Mono: return "mono";
    }
    return {};
}

constexpr std::string_view savedName(LogData value) {
    switch (value) {
        case LogData::Clock: return "clock";
        case LogData::Pauses: return "pauses";
        case LogData::Heap: return "heap";
        case LogData::Spaces: return "spaces";
        case LogData::Phases: return "phases";
        case LogData::References: return "references";
        case LogData::Ages: return "ages";
        case LogData::ProcessorTime: return "processor_time";
        case LogData::ConcurrentWork: return "concurrent_work";
        case LogData::Stalls: return "stalls";
        case LogData::Count: break;
    }
    return {};
}

constexpr std::string_view savedName(StallKind value) {
    switch (value) {
        case StallKind::Allocation: return "allocation";
        case StallKind::Relocation: return "relocation";
        case StallKind::Pacing: return "pacing";
    }
    return {};
}

constexpr std::string_view savedName(Outcome value) {
    switch (value) {
        case Outcome::Finished: return "finished";
        case Outcome::Exception: return "exception";
        case Outcome::OutOfMemory: return "out_of_memory";
        case Outcome::HeapCorrupt: return "heap_corrupt";
        case Outcome::TimeLimit: return "time_limit";
        case Outcome::Cancelled: return "cancelled";
    }
    return {};
}

constexpr std::string_view savedName(Measure value) {
    switch (value) {
        case Measure::P99: return "p99";
        case Measure::LongestPause: return "longest_pause";
        case Measure::PauseTotal: return "pause_total";
        case Measure::Throughput: return "throughput";
        case Measure::Elapsed: return "elapsed";
        case Measure::Memory: return "memory";
    }
    return {};
}

constexpr std::string_view savedName(Unit value) {
    switch (value) {
        case Unit::Count: return "count";
        case Unit::Size: return "size";
        case Unit::Time: return "time";
        case Unit::Switch: return "switch";
        case Unit::Choice: return "choice";
    }
    return {};
}

constexpr std::string_view savedName(Prominence value) {
    switch (value) {
        case Prominence::Main: return "main";
        case Prominence::More: return "more";
    }
    return {};
}

}  // namespace gclab::saved
