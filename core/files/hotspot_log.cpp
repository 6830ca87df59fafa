#include "core/files/hotspot_log.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/collectors/hotspot/hotspot_parameters.h"
#include "core/files/reference_log.h"

namespace gclab {
namespace {

std::string decorated(ModelTime time, std::string_view level, std::string_view tags, std::string_view text) {
    return fmt::format("[{:.3f}s][{:<5}][{:<13}] {}\n", toMilliseconds(time) / 1000, level, tags, text);
}

std::string lineAt(LogPlace place, std::string_view level, std::string_view tags, std::string_view text) {
    return decorated(place.time, level, tags, fmt::format("GC({}) {}", place.id, text));
}

/// A line of the heading, in the largest unit that is exact.
std::string sizeLine(std::string_view title, Bytes size) {
    std::string_view units = "BKMG";
    std::uint64_t count = size.count();
    for (; count % 1024 == 0 && units.size() > 1; count /= 1024)
        units.remove_prefix(1);
    return decorated({}, "info", "gc,init", fmt::format("{}: {}{}", title, count, units.front()));
}

bool hasRegions(const Pause& pause) {
    return pause.figures[Figure::RegionBytes] > 0;
}

/// "Pause Young (Normal) (G1 Evacuation Pause)"
std::string titleOf(const CollectorTerms& terms, const Pause& pause) {
    const std::string plainKind = pause.reach == Reach::Full ? "Full" : "Young";
    const std::string title = "Pause " + (terms.kinds.empty() ? plainKind : terms.kinds.at(pause.kind).name);
    return pause.reach == Reach::Marking ? title
                                         : fmt::format("{} ({})", title, terms.causes.at(pause.cause).name);
}

// G1 logs the block beneath a phase of its young pauses.
std::string referenceLines(LogPlace place, const PauseEnded& ended) {
    if (!ended.references)
        return {};
    const std::string indent(hasRegions(ended.pause) && ended.pause.reach == Reach::Young ? 4 : 0, ' ');
    std::string lines;
    for (const std::string& line : referenceLogLines(ended.pause.references, *ended.references))
        lines += lineAt(place, "debug", "gc,phases,ref", indent + line);
    return lines;
}

std::string ageLines(LogPlace place, const RunDescription& run, const Pause& pause) {
    const auto maximum = std::ranges::find(run.settings, hotspot::maxTenuringThreshold.key, &Assignment::key);
    if (pause.reach != Reach::Young || maximum == run.settings.end())
        return {};
    std::string lines = lineAt(place, "trace", "gc,age",
                               fmt::format("Age table with threshold {} (max threshold {})",
                                           pause.figures[Figure::TenuringThreshold], maximum->value));
    Bytes total;
    for (std::size_t age = 1; age <= maxAge; ++age) {
        const Bytes size = pause.survivorsByAge.at(age - 1);
        total += size;
        if (size > 0_B)
            lines +=
                lineAt(place, "trace", "gc,age",
                       fmt::format("- age {:3}: {:10} bytes, {:10} total", age, size.count(), total.count()));
    }
    return lines;
}

/// "17472K(17472K)->0K(17472K)"
std::string changeOf(Bytes before, Bytes after, Bytes capacity) {
    return fmt::format("{0}K({2}K)->{1}K({2}K)", before / 1_KiB, after / 1_KiB, capacity / 1_KiB);
}

std::string spaceLines(LogPlace place, const Pause& pause) {
    const auto& [edenBefore, survivorBefore, oldBefore, unusedBefore] = pause.before;
    const auto& [eden, survivor, old, unused] = pause.after;
    const Bytes fromSize = survivor.committed / 2;
    const std::string young = fmt::format(
        "DefNew: {} Eden: {} From: {}",
        changeOf(edenBefore.used + survivorBefore.used, eden.used + survivor.used, eden.committed + fromSize),
        changeOf(edenBefore.used, eden.used, eden.committed),
        changeOf(survivorBefore.used, survivor.used, fromSize));
    return hotSpotLogLine(place, "gc,heap", young) +
           hotSpotLogLine(place, "gc,heap", "Tenured: " + changeOf(oldBefore.used, old.used, old.committed));
}

// What is committed to eden is its target, which the log puts in brackets.
std::string regionLines(LogPlace place, const Pause& pause) {
    const Bytes regionSize{pause.figures[Figure::RegionBytes]};
    const auto regions = [&](Bytes size) { return size.roundedUpTo(regionSize) / regionSize; };
    std::string lines =
        hotSpotLogLine(place, "gc,heap",
                       fmt::format("Eden regions: {}->{}({})", regions(pause.before[0].used),
                                   regions(pause.after[0].used), regions(pause.after[0].committed)));
    std::size_t space = 0;
    for (const std::string_view name : {"Survivor", "Old", "Humongous"}) {
        ++space;
        lines +=
            hotSpotLogLine(place, "gc,heap",
                           fmt::format("{} regions: {}->{}", name, regions(pause.before.at(space).committed),
                                       regions(pause.after.at(space).committed)));
    }
    return lines;
}

}  // namespace

std::string hotSpotLogHeading(const RunDescription& run) {
    std::string lines = decorated({}, "info", "gc", "Using " + run.terms.logName) +
                        decorated({}, "info", "gc,init", "Version: simulated by gclab (model time)");
    const auto heap = std::ranges::find(run.settings, hotspot::heapSize.key, &Assignment::key);
    if (run.terms.logFormat == LogFormat::HotSpot && heap != run.settings.end()) {
        const Bytes size{static_cast<std::uint64_t>(hotspot::heapSize.info().parse(heap->value))};
        lines += sizeLine("Heap Initial Capacity", size) + sizeLine("Heap Max Capacity", size);
    }
    return lines;
}

std::string hotSpotRegionSizeLine(const Pause& pause) {
    return hasRegions(pause) ? sizeLine("Heap Region Size", Bytes{pause.figures[Figure::RegionBytes]}) : "";
}

std::string hotSpotLogLine(LogPlace place, std::string_view tags, std::string_view text) {
    return lineAt(place, "info", tags, text);
}

std::string textbookLogLine(const RunDescription& run, const Pause& pause, std::uint64_t id) {
    const Bytes capacity{pause.figures[Figure::CapacityBytes]};
    const auto amount = [&](Bytes size) {
        if (capacity >= 100_MiB)
            return fmt::format("{}M", size / 1_MiB);
        return capacity >= 100_KiB ? fmt::format("{}K", size / 1_KiB) : fmt::format("{}B", size.count());
    };
    return hotSpotLogLine(
        {pause.end(), id}, "gc",
        fmt::format("Pause {} ({}) {}->{}({}) {:.3f}ms", pause.reach == Reach::Marking ? "Mark" : "Full",
                    run.terms.causes.at(pause.cause).name, amount(totalUsed(pause.before)),
                    amount(totalUsed(pause.after)), amount(capacity), toMilliseconds(pause.duration)));
}

std::string hotSpotLogLines(const RunDescription& run, const PauseEnded& ended, std::uint64_t id) {
    const Pause& pause = ended.pause;
    const LogPlace end{pause.end(), id};
    const std::string title = titleOf(run.terms, pause);

    std::string lines = hotSpotLogLine({pause.start, id}, "gc,start", title);
    lines += referenceLines(end, ended);
    if (pause.figures[Figure::StrandedBytes] > 0)
        lines += hasRegions(pause) ? hotSpotLogLine(end, "gc", "To-space exhausted")
                                   : hotSpotLogLine(end, "gc,promotion", "Promotion failed");
    lines += ageLines(end, run, pause);
    if (pause.reach != Reach::Marking)
        lines += hasRegions(pause) ? regionLines(end, pause) : spaceLines(end, pause);
    return lines + hotSpotLogLine(end, "gc",
                                  fmt::format("{} {}M->{}M({}M) {:.3f}ms", title,
                                              totalUsed(pause.before) / 1_MiB, totalUsed(pause.after) / 1_MiB,
                                              Bytes{pause.figures[Figure::CapacityBytes]} / 1_MiB,
                                              toMilliseconds(pause.duration)));
}

}  // namespace gclab
