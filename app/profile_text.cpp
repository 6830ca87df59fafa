#include "app/profile_text.h"

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include <fmt/core.h>

namespace gclab::app {
namespace {

using profile::MemoryProfile;

std::string bytesOrDash(Bytes bytes) {
    return bytes == 0_B ? "-" : formatBytes(bytes);
}

/// A heading, a row for each of the first entries, and a word on the rest. Nothing if there are none.
template <class Entry, class RowOf>
std::string profileTable(const std::string& heading, const std::vector<Entry>& entries, std::size_t rows,
                         RowOf rowOf) {
    if (entries.empty())
        return {};
    std::string text = '\n' + heading + '\n';
    for (const Entry& entry : std::span{entries}.first(std::min(rows, entries.size())))
        text += rowOf(entry) + '\n';
    if (entries.size() > rows)
        text += fmt::format("  and {} more\n", formatCount(entries.size() - rows));
    return text;
}

std::string linesText(const MemoryProfile& profile, std::size_t rows) {
    std::vector<const profile::Line*> lines;
    for (const profile::Line& line : profile.lines)
        if (!line.sites.empty())
            lines.push_back(&line);
    std::ranges::stable_sort(lines, std::greater{},
                             [](const profile::Line* line) { return line->allocated.bytes; });
    static constexpr const char* row = "{:>13} {:>12} {:>10} {:>10} {:>10} {:>10}  {}";
    return profileTable(
        "Allocation by line\n" +
            fmt::format(row, "runs", "objects", "allocated", "survived", "promoted", "live", "line"),
        lines, rows, [&](const profile::Line* line) {
            return fmt::format(
                row, formatCount(line->runs), formatCount(line->allocated.objects),
                formatBytes(line->allocated.bytes), bytesOrDash(line->survived.bytes),
                bytesOrDash(line->promoted.bytes), bytesOrDash(line->live.bytes),
                fmt::format("{}  {:.60}", profile.nameOf(line->place), profile.textOf(line->place)));
        });
}

constexpr const char* profileRow = "{:>13} {:>12} {:>10}  {}";

std::string withPath(const MemoryProfile& profile, const profile::Population& population, std::string row) {
    if (population.example)
        row += '\n' + fmt::format(profileRow, "", "", "", "  " + profile.pathOf(population));
    return row;
}

std::string liveText(const MemoryProfile& profile, std::size_t rows) {
    return profileTable(
        "Live by type\n" + fmt::format(profileRow, "objects", "live", "retained", "type"),
        rankedTypes(profile, profile::Measure::Live), rows, [&](const profile::Population* type) {
            return withPath(
                profile, *type,
                fmt::format(profileRow, formatCount(type->live.objects), formatBytes(type->live.bytes),
                            formatBytes(type->retained), profile.typeNameOf(*type)));
        });
}

std::string retainersText(const MemoryProfile& profile, std::size_t rows) {
    return profileTable("Retainers\n" + fmt::format(profileRow, "objects", "own", "retained", "retainer"),
                        profile.heap.biggestRetainers(rows), rows, [&](std::uint32_t index) {
                            const profile::Retainer& one = profile.heap.retainers[index];
                            return fmt::format(profileRow,
                                               one.own.objects == 0 ? "-" : formatCount(one.own.objects),
                                               bytesOrDash(one.own.bytes), formatBytes(one.retained.bytes),
                                               std::string(std::size_t{2} * (one.depth - 1), ' ') + one.name);
                        });
}

std::string growthText(const MemoryProfile& profile, std::size_t rows) {
    const std::string heading = fmt::format("Growth {}: {}\n", profile.sinceInWords(),
                                            profile::formatGrowth(profile.total.grownBytes()));
    return profileTable(
        heading + fmt::format(profileRow, "objects", "growth", "live", "line and type"),
        rankedSites(profile, profile::Measure::Growth), rows, [&](const profile::Site* site) {
            return withPath(
                profile, *site,
                fmt::format(profileRow, profile::formatChange(site->grownObjects()),
                            profile::formatGrowth(site->grownBytes()), bytesOrDash(site->live.bytes),
                            profile.nameOf(site->place) + "  " + profile.typeNameOf(*site)));
        });
}

std::string headlineOfProfile(const MemoryProfile& profile) {
    const profile::Fates& total = profile.total;
    std::string text = fmt::format(
        "{} under {}, {} ({} of model time)\nAllocated {}; {} survived, {} was promoted, and {} is live.\n",
        profile.description->title, profile.description->collector, profile.momentInWords(),
        formatTime(profile.time), formatBytes(total.allocated.bytes), formatBytes(total.survived.bytes),
        formatBytes(total.promoted.bytes), formatBytes(total.live.bytes));
    if (!profile.message.empty())
        text += profile.message + '\n';
    if (!profile.at && profile.collections > 0)
        text += fmt::format("Pauses: {}. To see the one that left the most in use, add --at {}.\n",
                            formatCount(profile.collections), profile.fullestCollection);
    return text;
}

}  // namespace

std::string profileText(const MemoryProfile& profile, std::size_t rows) {
    return headlineOfProfile(profile) + linesText(profile, rows) + liveText(profile, rows) +
           retainersText(profile, rows) + growthText(profile, rows);
}

}  // namespace gclab::app
