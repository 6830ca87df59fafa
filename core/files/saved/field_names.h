#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <tuple>

#include "core/files/saved/recording.h"
#include "core/files/saved/table.h"
#include "core/files/saved_file.h"

// What each field is called in a saved file. These names are a promise: add to them, but never change one, or
// what it means. In a file that lacks a field, the field keeps its default.
namespace gclab::saved {

template <class Owner, class Member>
struct Field {
    std::string_view name;
    Member Owner::*member;
};

template <class Owner, class Member>
Field(const char*, Member Owner::*) -> Field<Owner, Member>;

template <class T>
inline constexpr auto fieldsOf = nullptr;

/// A list of these is saved as a table, and any other as a JSON array. That too is a promise.
template <class T>
concept TableRow = std::same_as<T, std::uint64_t> || std::same_as<T, Pause> || std::same_as<T, PauseTotals> ||
                   std::same_as<T, DurationCount> || std::same_as<T, Breakdowns::Head> ||
                   std::same_as<T, Breakdowns::Pass> || std::same_as<T, ReferenceBreakdown::Share> ||
                   std::same_as<T, ConcurrentSpan> || std::same_as<T, HeapSampled> ||
                   std::same_as<T, NodeDescription> || std::same_as<T, MapStrip::Cell> ||
                   std::same_as<T, MapStrip::Pin> || std::same_as<T, Allocated> || std::same_as<T, StallSpan>;

// The source and settings.

template <>
inline constexpr auto fieldsOf<Assignment> =
    std::tuple{Field{"key", &Assignment::key}, Field{"value", &Assignment::value}};

template <>
inline constexpr auto fieldsOf<language::SourceFile> =
    std::tuple{Field{"name", &language::SourceFile::name}, Field{"text", &language::SourceFile::text}};

template <>
inline constexpr auto fieldsOf<language::Span> =
    std::tuple{Field{"file", &language::Span::file}, Field{"begin", &language::Span::begin},
               Field{"end", &language::Span::end}};

template <>
inline constexpr auto fieldsOf<ParameterInfo> =
    std::tuple{Field{"key", &ParameterInfo::key},
               Field{"label", &ParameterInfo::label},
               Field{"help", &ParameterInfo::help},
               Field{"unit", &ParameterInfo::unit},
               Field{"initial", &ParameterInfo::initial},
               Field{"low", &ParameterInfo::low},
               Field{"high", &ParameterInfo::high},
               Field{"choices", &ParameterInfo::choices},
               Field{"miniature_low", &ParameterInfo::miniatureLow},
               Field{"miniature_high", &ParameterInfo::miniatureHigh},
               Field{"power_of_two", &ParameterInfo::powerOfTwo},
               Field{"optional", &ParameterInfo::optional},
               Field{"prominence", &ParameterInfo::prominence},
               Field{"flag", &ParameterInfo::flag}};

template <>
inline constexpr auto fieldsOf<Workload> =
    std::tuple{Field{"name", &Workload::name},         Field{"title", &Workload::title},
               Field{"caption", &Workload::caption},   Field{"models", &Workload::models},
               Field{"position", &Workload::position}, Field{"lead_chart", &Workload::leadChart},
               Field{"settings", &Workload::settings}, Field{"parameters", &Workload::parameters},
               Field{"files", &Workload::files},       Field{"parameter_spans", &Workload::parameterSpans},
               Field{"logged", &Workload::isLogged}};

template <>
inline constexpr auto fieldsOf<Calibration> =
    std::tuple{Field{"name", &Calibration::name}, Field{"tables", &Calibration::tables}};

template <>
inline constexpr auto fieldsOf<RunRequest> =
    std::tuple{Field{"workload", &RunRequest::workload},
               Field{"settings", &RunRequest::settings},
               Field{"arguments", &RunRequest::arguments},
               Field{"verify", &RunRequest::verify},
               Field{"sample_lifetimes", &RunRequest::sampleLifetimes},
               Field{"calibration", &RunRequest::calibration}};

// The description of a run.

template <>
inline constexpr auto fieldsOf<Term> =
    std::tuple{Field{"name", &Term::name}, Field{"explanation", &Term::explanation}};

template <>
inline constexpr auto fieldsOf<CollectorTerms> =
    std::tuple{Field{"spaces", &CollectorTerms::spaces},
               Field{"phases", &CollectorTerms::phases},
               Field{"causes", &CollectorTerms::causes},
               Field{"kinds", &CollectorTerms::kinds},
               Field{"concurrent_tasks", &CollectorTerms::concurrentTasks},
               Field{"pin_cost", &CollectorTerms::pinCost},
               Field{"log_format", &CollectorTerms::logFormat},
               Field{"log_name", &CollectorTerms::logName}};

template <>
inline constexpr auto fieldsOf<TypeDescription> =
    std::tuple{Field{"name", &TypeDescription::name},
               Field{"descriptor", &TypeDescription::descriptor},
               Field{"header_size", &TypeDescription::headerSize},
               Field{"size", &TypeDescription::size},
               Field{"element_size", &TypeDescription::elementSize},
               Field{"reference_size", &TypeDescription::referenceSize},
               Field{"reference_offsets", &TypeDescription::referenceOffsets}};

template <>
inline constexpr auto fieldsOf<NodeDescription> =
    std::tuple{Field{"kind", &NodeDescription::kind},   Field{"file", &NodeDescription::file},
               Field{"line", &NodeDescription::line},   Field{"column", &NodeDescription::column},
               Field{"begin", &NodeDescription::begin}, Field{"end", &NodeDescription::end},
               Field{"tags", &NodeDescription::tags},   Field{"method", &NodeDescription::method}};

template <>
inline constexpr auto fieldsOf<FileDescription> =
    std::tuple{Field{"name", &FileDescription::name}, Field{"text", &FileDescription::text}};

template <>
inline constexpr auto fieldsOf<LogOrigin> =
    std::tuple{Field{"runtime", &LogOrigin::runtime},
               Field{"version", &LogOrigin::version},
               Field{"holds", &LogOrigin::holds},
               Field{"from_start", &LogOrigin::fromStart},
               Field{"uptime_ms", &LogOrigin::uptimeMilliseconds},
               Field{"date_ms", &LogOrigin::dateMilliseconds},
               Field{"initial_heap", &LogOrigin::initialHeap},
               Field{"maximum_heap", &LogOrigin::maximumHeap},
               Field{"processors", &LogOrigin::processors},
               Field{"concurrent_cycles", &LogOrigin::concurrentCycles},
               Field{"doubtful_lines", &LogOrigin::doubtfulLines}};

template <>
inline constexpr auto fieldsOf<Outlook> = std::tuple{
    Field{"pauses", &Outlook::pauses},          Field{"full_collections", &Outlook::fullCollections},
    Field{"pause_total", &Outlook::pauseTotal}, Field{"p99", &Outlook::p99},
    Field{"longest", &Outlook::longest},        Field{"elapsed", &Outlook::elapsed},
    Field{"throughput", &Outlook::throughput}};

template <>
inline constexpr auto fieldsOf<PredictedRange> =
    std::tuple{Field{"hopeful", &PredictedRange::hopeful}, Field{"cautious", &PredictedRange::cautious},
               Field{"cautions", &PredictedRange::cautions}};

template <>
inline constexpr auto fieldsOf<RunDescription> = std::tuple{
    Field{"title", &RunDescription::title},       Field{"collector", &RunDescription::collector},
    Field{"terms", &RunDescription::terms},       Field{"reference_phases", &RunDescription::referencePhases},
    Field{"settings", &RunDescription::settings}, Field{"files", &RunDescription::files},
    Field{"types", &RunDescription::types},       Field{"node_kinds", &RunDescription::nodeKinds},
    Field{"methods", &RunDescription::methods},   Field{"nodes", &RunDescription::nodes},
    Field{"log", &RunDescription::log},           Field{"prediction", &RunDescription::prediction}};

// Pauses.

template <>
inline constexpr auto fieldsOf<SpaceUsage> =
    std::tuple{Field{"used", &SpaceUsage::used}, Field{"committed", &SpaceUsage::committed}};

template <>
inline constexpr auto fieldsOf<ReferenceCounts> = std::tuple{
    Field{"discovered", &ReferenceCounts::discovered}, Field{"dropped", &ReferenceCounts::dropped}};

template <>
inline constexpr auto fieldsOf<ReferenceFigures> =
    std::tuple{Field{"phases", &ReferenceFigures::phases}, Field{"counts", &ReferenceFigures::counts}};

template <>
inline constexpr auto fieldsOf<LoggedFigures> =
    std::tuple{Field{"id", &LoggedFigures::id}, Field{"user", &LoggedFigures::user},
               Field{"system", &LoggedFigures::system}, Field{"workers", &LoggedFigures::workers},
               Field{"spaces", &LoggedFigures::spaces}};

template <>
inline constexpr auto fieldsOf<Pause> =
    std::tuple{Field{"start", &Pause::start},           Field{"duration", &Pause::duration},
               Field{"reach", &Pause::reach},           Field{"kind", &Pause::kind},
               Field{"cause", &Pause::cause},           Field{"phases", &Pause::phases},
               Field{"before", &Pause::before},         Field{"after", &Pause::after},
               Field{"figures", &Pause::figures},       Field{"survivors_by_age", &Pause::survivorsByAge},
               Field{"references", &Pause::references}, Field{"logged", &Pause::logged}};

template <>
inline constexpr auto fieldsOf<PauseTotals> =
    std::tuple{Field{"count", &PauseTotals::count},
               Field{"by_reach", &PauseTotals::byReach},
               Field{"kinds", &PauseTotals::kinds},
               Field{"start", &PauseTotals::start},
               Field{"end", &PauseTotals::end},
               Field{"total", &PauseTotals::total},
               Field{"longest", &PauseTotals::longest},
               Field{"longest_index", &PauseTotals::longestIndex},
               Field{"longest_phases", &PauseTotals::longestPhases},
               Field{"longest_references", &PauseTotals::longestReferences},
               Field{"references_discovered", &PauseTotals::referencesDiscovered},
               Field{"figures", &PauseTotals::figures},
               Field{"peaks", &PauseTotals::peaks},
               Field{"fullest", &PauseTotals::fullest},
               Field{"emptiest", &PauseTotals::emptiest}};

template <>
inline constexpr auto fieldsOf<DurationCount> =
    std::tuple{Field{"duration", &DurationCount::duration}, Field{"count", &DurationCount::count}};

template <>
inline constexpr auto fieldsOf<ReferenceBreakdown::Share> =
    std::tuple{Field{"time", &ReferenceBreakdown::Share::time},
               Field{"references", &ReferenceBreakdown::Share::references}};

template <>
inline constexpr auto fieldsOf<Breakdowns::Head> =
    std::tuple{Field{"pause", &Breakdowns::Head::pause}, Field{"parallel", &Breakdowns::Head::parallel},
               Field{"balancing", &Breakdowns::Head::balancing}, Field{"passes", &Breakdowns::Head::passes}};

template <>
inline constexpr auto fieldsOf<Breakdowns::Pass> =
    std::tuple{Field{"strength", &Breakdowns::Pass::strength}, Field{"step", &Breakdowns::Pass::step},
               Field{"workers", &Breakdowns::Pass::workers}};

template <>
inline constexpr auto fieldsOf<Breakdowns> =
    std::tuple{Field{"heads", &Breakdowns::heads}, Field{"passes", &Breakdowns::passes},
               Field{"shares", &Breakdowns::shares}};

// The rest of the record.

template <>
inline constexpr auto fieldsOf<ConcurrentSpan> =
    std::tuple{Field{"start", &ConcurrentSpan::start}, Field{"end", &ConcurrentSpan::end},
               Field{"busy", &ConcurrentSpan::busy}, Field{"task", &ConcurrentSpan::task}};

template <>
inline constexpr auto fieldsOf<StallSpan> =
    std::tuple{Field{"start", &StallSpan::start},     Field{"end", &StallSpan::end},
               Field{"count", &StallSpan::count},     Field{"total", &StallSpan::total},
               Field{"longest", &StallSpan::longest}, Field{"kind", &StallSpan::kind}};

template <>
inline constexpr auto fieldsOf<HeapSampled> =
    std::tuple{Field{"time", &HeapSampled::time}, Field{"usage", &HeapSampled::usage},
               Field{"allocated", &HeapSampled::allocated}};

template <>
inline constexpr auto fieldsOf<MapStrip::Cell> =
    std::tuple{Field{"space", &MapStrip::Cell::space}, Field{"fill", &MapStrip::Cell::fill}};

template <>
inline constexpr auto fieldsOf<MapStrip::Pin> =
    std::tuple{Field{"offset", &MapStrip::Pin::offset}, Field{"type", &MapStrip::Pin::type},
               Field{"cemented", &MapStrip::Pin::cemented}};

template <>
inline constexpr auto fieldsOf<MapStrip> = std::tuple{
    Field{"name", &MapStrip::name}, Field{"cell_size", &MapStrip::cellSize}, Field{"cells", &MapStrip::cells},
    Field{"pins", &MapStrip::pins}, Field{"region_size", &MapStrip::regionSize}};

template <>
inline constexpr auto fieldsOf<Allocated> =
    std::tuple{Field{"objects", &Allocated::objects}, Field{"bytes", &Allocated::bytes}};

template <>
inline constexpr auto fieldsOf<NativeAccesses> =
    std::tuple{Field{"type", &NativeAccesses::type},     Field{"length", &NativeAccesses::length},
               Field{"copies", &NativeAccesses::copies}, Field{"pins", &NativeAccesses::pins},
               Field{"copied", &NativeAccesses::copied}, Field{"time", &NativeAccesses::time}};

template <>
inline constexpr auto fieldsOf<Lifetimes> =
    std::tuple{Field{"sampled", &Lifetimes::sampled}, Field{"dead", &Lifetimes::dead},
               Field{"surviving", &Lifetimes::surviving}};

template <>
inline constexpr auto fieldsOf<Snapshot> = std::tuple{Field{"time", &Snapshot::time},
                                                      Field{"usage", &Snapshot::usage},
                                                      Field{"map", &Snapshot::map},
                                                      Field{"allocated_by_type", &Snapshot::allocatedByType},
                                                      Field{"node_counts", &Snapshot::nodeCounts},
                                                      Field{"native_accesses", &Snapshot::nativeAccesses},
                                                      Field{"lifetimes", &Snapshot::lifetimes}};

template <>
inline constexpr auto fieldsOf<RunEnded> =
    std::tuple{Field{"outcome", &RunEnded::outcome}, Field{"exit_status", &RunEnded::exitStatus},
               Field{"message", &RunEnded::message}, Field{"snapshot", &RunEnded::snapshot},
               Field{"host_ns", &RunEnded::hostTime}};

template <>
inline constexpr auto fieldsOf<Recording> =
    std::tuple{Field{"description", &Recording::description},
               Field{"folded", &Recording::folded},
               Field{"durations", &Recording::durations},
               Field{"breakdowns", &Recording::breakdowns},
               Field{"concurrent_work", &Recording::concurrentWork},
               Field{"stalls", &Recording::stalls},
               Field{"samples", &Recording::samples},
               Field{"snapshots", &Recording::snapshots},
               Field{"latest", &Recording::latest},
               Field{"output", &Recording::output},
               Field{"output_dropped", &Recording::outputDropped},
               Field{"ending", &Recording::ending},
               Field{"elapsed", &Recording::elapsed},
               Field{"collector_host_ns", &Recording::collectorHostTime}};

// Sweeps and searches.

template <>
inline constexpr auto fieldsOf<PointFigures> =
    std::tuple{Field{"elapsed", &PointFigures::elapsed},
               Field{"throughput", &PointFigures::throughput},
               Field{"pauses", &PointFigures::pauses},
               Field{"full_collections", &PointFigures::fullCollections},
               Field{"pause_total", &PointFigures::pauseTotal},
               Field{"p99", &PointFigures::p99},
               Field{"longest", &PointFigures::longest},
               Field{"heap", &PointFigures::heap},
               Field{"peak_used", &PointFigures::peakUsed},
               Field{"promoted", &PointFigures::promoted},
               Field{"old_space_growing", &PointFigures::oldSpaceGrowing}};

template <>
inline constexpr auto fieldsOf<Point> = std::tuple{
    Field{"settings", &Point::settings}, Field{"outcome", &Point::outcome}, Field{"message", &Point::message},
    Field{"figures", &Point::figures}, Field{"prediction", &Point::prediction}};

template <>
inline constexpr auto fieldsOf<Axis> = std::tuple{Field{"key", &Axis::key}, Field{"values", &Axis::values}};

template <>
inline constexpr auto fieldsOf<Goal::Limit> =
    std::tuple{Field{"measure", &Goal::Limit::measure}, Field{"amount", &Goal::Limit::amount}};

template <>
inline constexpr auto fieldsOf<Goal> =
    std::tuple{Field{"limits", &Goal::limits}, Field{"objective", &Goal::objective}};

template <>
inline constexpr auto fieldsOf<LeastHeap> = std::tuple{
    Field{"size", &LeastHeap::size}, Field{"curve", &LeastHeap::curve}, Field{"probes", &LeastHeap::probes}};

template <>
inline constexpr auto fieldsOf<Advice> =
    std::tuple{Field{"cause", &Advice::cause}, Field{"evidence", &Advice::evidence},
               Field{"rerun", &Advice::rerun}, Field{"gain", &Advice::gain}};

template <>
inline constexpr auto fieldsOf<SavedTuning> = std::tuple{Field{"base", &SavedTuning::base},
                                                         Field{"axes", &SavedTuning::axes},
                                                         Field{"points", &SavedTuning::points},
                                                         Field{"goal", &SavedTuning::goal},
                                                         Field{"least_heaps", &SavedTuning::leastHeaps},
                                                         Field{"advice", &SavedTuning::advice}};

// A moment of the Step page.

template <>
inline constexpr auto fieldsOf<Scenario::Demand> =
    std::tuple{Field{"statement", &Scenario::Demand::statement}, Field{"reach", &Scenario::Demand::reach}};

template <>
inline constexpr auto fieldsOf<Scenario::Variant> =
    std::tuple{Field{"statement", &Scenario::Variant::statement}, Field{"seed", &Scenario::Variant::seed}};

template <>
inline constexpr auto fieldsOf<Scenario> =
    std::tuple{Field{"request", &Scenario::request}, Field{"demands", &Scenario::demands},
               Field{"first_statement", &Scenario::firstStatement}, Field{"variant", &Scenario::variant}};

template <>
inline constexpr auto fieldsOf<Bookmark> =
    std::tuple{Field{"statement", &Bookmark::statement}, Field{"steps_after", &Bookmark::stepsAfter}};

template <>
inline constexpr auto fieldsOf<SavedMoment::LessonPlace> =
    std::tuple{Field{"name", &SavedMoment::LessonPlace::name}, Field{"text", &SavedMoment::LessonPlace::text},
               Field{"screen", &SavedMoment::LessonPlace::screen}};

template <>
inline constexpr auto fieldsOf<SavedMoment> =
    std::tuple{Field{"sides", &SavedMoment::sides}, Field{"bookmark", &SavedMoment::bookmark},
               Field{"selected", &SavedMoment::selected}, Field{"lesson", &SavedMoment::lesson}};

// The head of a table.

template <>
inline constexpr auto fieldsOf<Heading> =
    std::tuple{Field{"name", &Heading::name}, Field{"value_names", &Heading::valueNames}};

}  // namespace gclab::saved
