#include "core/files/logs/heading.h"

#include <algorithm>
#include <array>

#include "core/collectors/g1/g1_parameters.h"
#include "core/collectors/hotspot/hotspot_parameters.h"
#include "core/collectors/parts/reference_parameters.h"
#include "core/files/logs/scanner.h"

namespace gclab::logs {
namespace {

constexpr auto collectorNames = std::to_array<CollectorName>({
    {Family::Serial, "Serial", "serial"},
    {Family::Parallel, "Parallel", "parallel"},
    {Family::Cms, "Concurrent Mark Sweep", "cms"},
    {Family::G1, "G1", "g1"},
    {Family::Zgc, "The Z Garbage Collector", "zgc"},
    {Family::Shenandoah, "Shenandoah", "shenandoah"},
    {Family::Epsilon, "Epsilon", "epsilon"},
    {Family::Textbook, "none", "none"},
    {Family::Textbook, "refcount", "refcount"},
    {Family::Textbook, "mark-sweep", "mark-sweep"},
    {Family::Textbook, "mark-compact", "mark-compact"},
    {Family::Textbook, "semispace", "semispace"},
});

template <class Value>
struct HeadingLine {
    std::string_view start;
    Value Heading::*value;
};

constexpr auto sizeLines = std::to_array<HeadingLine<Bytes>>({
    {"Heap Initial Capacity:", &Heading::initialHeap},
    {"Initial Capacity:", &Heading::initialHeap},
    {"Heap Max Capacity:", &Heading::maximumHeap},
    {"Max Capacity:", &Heading::maximumHeap},
    {"Heap Region Size:", &Heading::regionSize},
    {"Heap region size:", &Heading::regionSize},
});

constexpr auto countLines = std::to_array<HeadingLine<std::uint32_t>>({
    {"Parallel Workers:", &Heading::workers},
    {"ParallelGCThreads:", &Heading::workers},
    {"Concurrent Workers:", &Heading::markingWorkers},
    {"ConcGCThreads:", &Heading::markingWorkers},
});

bool readValue(Scanner scanner, Bytes& value) {
    const std::optional<Bytes> size = scanner.size();
    value = size.value_or(value);
    return size.has_value();
}

bool readValue(Scanner scanner, std::uint32_t& value) {
    const std::optional<std::uint64_t> count = scanner.whole();
    value = static_cast<std::uint32_t>(count.value_or(value));
    return count.has_value();
}

// The kind of build at its end tells it from a program's own version.
bool readVersion(std::string_view text, std::string& version) {
    constexpr std::size_t longestVersion = 60;
    if (!text.ends_with("(release)") && !text.ends_with("debug)") && !text.ends_with("(model time)"))
        return false;
    version = excerptOf(text.substr(0, text.rfind(" (")), longestVersion);
    return true;
}

}  // namespace

std::optional<CollectorName> collectorAnnouncedBy(std::string_view message) {
    Scanner scanner{message};
    if (!scanner.take("Using "))
        return std::nullopt;
    const auto* const found = std::ranges::find(collectorNames, scanner.rest(), &CollectorName::logged);
    return found == collectorNames.end() ? std::nullopt : std::optional{*found};
}

CollectorName collectorOf(Family family) {
    const auto* const found = std::ranges::find(collectorNames, family, &CollectorName::family);
    return found == collectorNames.end() ? CollectorName{} : *found;
}

bool Heading::read(std::string_view message) {
    Scanner scanner{message};
    for (const auto& [start, value] : sizeLines) {
        if (scanner.take(start))
            return readValue(scanner, this->*value);
    }
    for (const auto& [start, value] : countLines) {
        if (scanner.take(start))
            return readValue(scanner, this->*value);
    }
    if (scanner.take("Version: "))
        return readVersion(scanner.rest(), version);
    if (scanner.take("CPUs: "))
        return scanner.takeThrough("total,") && readValue(scanner, processors);
    // Older JDKs tell only what they reserved, which is the maximum.
    if (scanner.take("Heap address: "))
        return scanner.takeThrough("size:") && readValue(scanner, maximumHeap);
    if (scanner.take("Minimum heap ") && scanner.takeThrough("Initial heap")) {
        initialHeap = std::min(Bytes{scanner.whole().value_or(0)}, Scanner::largestSize);
        return true;
    }
    return false;
}

void Heading::describe(RunDescription& run, LogOrigin& log) const {
    run.collector = collector.own;
    run.terms.logName = collector.logged;
    log.version = version;
    log.initialHeap = initialHeap;
    log.maximumHeap = maximumHeap;
    log.processors = processors;
    noteSetting(run, hotspot::heapSize.key, Unit::Size, maximumHeap.count());
    noteSetting(run, g1::regionSize.key, Unit::Size, regionSize.count());
    noteSetting(run, gclab::workerCount.key, Unit::Count, workers);
    noteSetting(run, g1::markingWorkers.key, Unit::Count, markingWorkers);
}

void noteSetting(RunDescription& run, std::string_view key, Unit unit, std::uint64_t value) {
    if (value > 0 && std::ranges::count(run.settings, key, &Assignment::key) == 0)
        run.settings.push_back(
            {std::string{key}, ParameterInfo{.unit = unit}.format(static_cast<std::int64_t>(value))});
}

}  // namespace gclab::logs
