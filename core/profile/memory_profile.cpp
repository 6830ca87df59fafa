#include "core/profile/memory_profile.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string_view>

#include <fmt/core.h>

#include "core/profile/tally.h"

namespace gclab::profile {
namespace {

constexpr std::size_t longestLineText = 200;

std::int64_t signedCount(Bytes bytes) {
    return static_cast<std::int64_t>(bytes.count());
}

template <class Row>
std::vector<const Row*> ranked(const std::vector<Row>& all, Measure measure) {
    std::vector<const Row*> rows;
    for (const Row& row : all)
        if (bytesOf(row, measure) != 0)
            rows.push_back(&row);
    std::ranges::stable_sort(rows, std::greater{},
                             [measure](const Row* row) { return bytesOf(*row, measure); });
    return rows;
}

}  // namespace

Fates& Fates::operator+=(const Fates& other) {
    for (const auto figure :
         {&Fates::allocated, &Fates::survived, &Fates::promoted, &Fates::live, &Fates::liveBefore})
        addTo(this->*figure, other.*figure);
    return *this;
}

std::int64_t Fates::grownBytes() const {
    return signedCount(live.bytes) - signedCount(liveBefore.bytes);
}

std::int64_t Fates::grownObjects() const {
    return static_cast<std::int64_t>(live.objects) - static_cast<std::int64_t>(liveBefore.objects);
}

const Line* MemoryProfile::lineAt(SourceLine place) const {
    const auto found = std::ranges::lower_bound(lines, place, {}, &Line::place);
    return found != lines.end() && found->place == place ? &*found : nullptr;
}

std::string MemoryProfile::nameOf(SourceLine place) const {
    if (place.line == 0)
        return "(runtime)";
    const std::string& path = description->files[place.file].name;
    const std::string name = path.substr(path.find_last_of('/') + 1);
    const auto namesakes = std::ranges::count_if(description->files, [&](const FileDescription& file) {
        return ('/' + file.name).ends_with('/' + name);
    });
    return fmt::format("{}:{}", namesakes > 1 ? path : name, place.line);
}

std::string MemoryProfile::textOf(SourceLine place) const {
    const Line* const line = lineAt(place);
    if (line == nullptr || place.line == 0)
        return {};
    const std::string_view text = description->files[place.file].text;
    const std::size_t start = text.find_first_not_of(" \t", text.find_last_of("\r\n", line->offset) + 1);
    const std::string_view rest = text.substr(std::min(start, text.size()));
    return fmt::format("{:.{}}", rest.substr(0, rest.find_first_of("\r\n")), longestLineText);
}

std::string MemoryProfile::momentInWords() const {
    if (at)
        return "after pause " + formatCount(*at);
    switch (outcome) {
        case Outcome::Finished: return "at the end of the run";
        case Outcome::OutOfMemory: return "where the run ran out of memory";
        case Outcome::Exception: return "where the run died";
        default: return "where the run was stopped";
    }
}

std::string MemoryProfile::sinceInWords() const {
    return since == 0 ? "since the start" : "since pause " + formatCount(since);
}

std::int64_t bytesOf(const Population& population, Measure measure) {
    switch (measure) {
        case Measure::Allocated: return signedCount(population.allocated.bytes);
        case Measure::Survived: return signedCount(population.survived.bytes);
        case Measure::Promoted: return signedCount(population.promoted.bytes);
        case Measure::Live: return signedCount(population.live.bytes);
        case Measure::Retained: return signedCount(population.retained);
        default: return population.grownBytes();
    }
}

std::vector<const Site*> rankedSites(const MemoryProfile& profile, Measure measure) {
    return ranked(profile.sites, measure);
}

std::vector<const Population*> rankedTypes(const MemoryProfile& profile, Measure measure) {
    return ranked(profile.types, measure);
}

std::string formatGrowth(std::int64_t bytes) {
    return (bytes < 0 ? "−" : "+") + formatBytes(Bytes{static_cast<std::uint64_t>(std::abs(bytes))});
}

std::string formatChange(std::int64_t count) {
    return (count < 0 ? "−" : "+") + formatCount(std::abs(count));
}

}  // namespace gclab::profile
