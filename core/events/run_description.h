#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/events/enum_array.h"
#include "core/events/log_origin.h"
#include "core/events/predicted_range.h"
#include "core/settings/settings.h"
#include "core/settings/units.h"

namespace gclab {

/// Something a collector names: a space, a phase or a cause.
struct Term {
    std::string name;
    /// For a cause, the clause that follows "because". Otherwise a sentence.
    std::string explanation;
};

/// How much of the heap a pause collects.
enum class Reach : std::uint8_t {
    /// The young objects, perhaps with some old regions.
    Young,
    Full,
    /// A step of concurrent marking, which is no collection of its own.
    Marking,
    Count
};

/// Whose GC log a collector's pauses are written like. A textbook collector's is HotSpot's, cut to a line a
/// pause.
enum class LogFormat : std::uint8_t { Mono, HotSpot, Textbook };

/// The names behind the indices in a collector's events.
struct CollectorTerms {
    std::vector<Term> spaces;
    std::vector<Term> phases;
    /// Named as in the real runtime's log.
    std::vector<Term> causes;
    /// The kinds of pause, where there are more than the reaches tell apart. Otherwise empty.
    std::vector<Term> kinds;
    std::vector<Term> concurrentTasks;
    /// What `Figure::PinCostBytes` measures.
    Term pinCost;
    LogFormat logFormat = LogFormat::Mono;
    /// What the log calls the collector, if it names it: "G1".
    std::string logName;
};

/// A type of heap object, as the collector sees it.
struct TypeDescription {
    std::string name;
    /// The descriptor's kind, such as "bitmap" or "vector of references".
    std::string descriptor;
    Bytes headerSize;
    /// With the header. For an array or a string, the size before the elements.
    Bytes size;
    /// Zero unless this is an array or a string.
    Bytes elementSize;
    Bytes referenceSize;
    /// From the start of the object or, for an array, of one element.
    std::vector<Bytes> referenceOffsets;
};

/// The groups of nodes that can be counted alone.
enum class NodeTag : std::uint8_t { Statement, Call, Allocation, Count };
using NodeTags = EnumArray<NodeTag, bool>;

/// A node of the user's syntax tree.
struct NodeDescription {
    /// Indexes `RunDescription::nodeKinds`.
    std::uint32_t kind = 0;
    /// Indexes `RunDescription::files`.
    std::uint32_t file = 0;
    std::uint32_t line = 0;
    std::uint32_t column = 0;
    /// Its source, as byte offsets into the file's text.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    NodeTags tags;
    /// Indexes `RunDescription::methods`.
    std::uint32_t method = 0;
};

struct FileDescription {
    std::string name;
    /// UTF-8.
    std::string text;
};

/// What is known of a run before it starts. Events refer to its lists by index.
struct RunDescription {
    std::string title;
    std::string collector;
    CollectorTerms terms;
    /// The four of the run's scheme.
    std::vector<Term> referencePhases;
    /// Every parameter, as its key and exact value.
    std::vector<Assignment> settings;
    std::vector<FileDescription> files;
    std::vector<TypeDescription> types;
    std::vector<std::string> nodeKinds;
    /// The first is blank, and stands for all that the program can never call.
    std::vector<std::string> methods;
    std::vector<NodeDescription> nodes;
    /// Only if the run is a real one. It then has no program, and only the settings that its log tells.
    std::optional<LogOrigin> log;
    /// Only if the run never happened, but was predicted from the `log`, which then says what it holds.
    std::optional<PredictedRange> prediction;

    /// Whether the run is a real one whose log does not hold `data`.
    bool lacks(LogData data) const { return log && !log->holds[data]; }
};

}  // namespace gclab
