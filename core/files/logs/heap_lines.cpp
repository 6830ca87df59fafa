#include "core/files/logs/heap_lines.h"

#include <algorithm>
#include <array>
#include <bit>

namespace gclab::logs {
namespace {

using Regions = HeapLines::Regions;

constexpr std::size_t edenSpace = 0;
constexpr std::size_t survivorSpace = 1;
constexpr std::size_t oldSpace = 2;
constexpr std::size_t humongousSpace = 3;
/// Far above any heap's, and low enough that their bytes can be added up.
constexpr std::uint64_t mostRegions = 1 << 24;
constexpr Bytes largestRegion = 1_GiB;

Bytes excessOf(Bytes amount, Bytes over) {
    return amount - std::min(amount, over);
}

/// "17472K(19648K)->2175K(19648K)", or the same with no capacity before the arrow.
std::optional<HeapLines::SpaceChange> takeSpaceChange(Scanner& scanner) {
    const auto capacity = [&scanner] { return Scanner{scanner.bracketed().value_or("")}.size(); };
    const std::optional<Bytes> before = scanner.size();
    const std::optional<Bytes> capacityBefore = capacity();
    const std::optional<Bytes> after = scanner.take("->") ? scanner.size() : std::nullopt;
    const std::optional<Bytes> capacityAfter = capacity();
    if (!before || !after || !capacityAfter)
        return std::nullopt;
    return HeapLines::SpaceChange{{*before, capacityBefore.value_or(*capacityAfter)},
                                  {*after, *capacityAfter}};
}

/// Shares `total` out. Each space has up to what it has now, and `last` has what is left.
void fitTo(Bytes total, std::size_t last, HeapUsage& usage) {
    for (const std::size_t space : {edenSpace, survivorSpace, humongousSpace, oldSpace}) {
        if (space != last) {
            usage.at(space).used = std::min(usage.at(space).used, total);
            total -= usage.at(space).used;
        }
    }
    usage.at(last).used = total;
}

/// The finer figure, if it agrees with the one that was rounded down to MiB.
Bytes refined(Bytes rounded, std::optional<Bytes> exact) {
    return exact && *exact / 1_MiB == rounded / 1_MiB ? *exact : rounded;
}

}  // namespace

bool HeapLines::readYoung(Family named, Scanner rest) {
    family = named;
    young = takeSpaceChange(rest);
    survivor = rest.takeThrough(" From:") ? takeSpaceChange(rest) : std::nullopt;
    return young.has_value();
}

bool HeapLines::readOld(Scanner rest) {
    old = takeSpaceChange(rest);
    return old.has_value();
}

bool HeapLines::readRegions(Regions kind, Scanner rest) {
    constexpr std::uint64_t missing = mostRegions + 1;
    const std::uint64_t before = rest.whole().value_or(missing);
    const std::uint64_t after = rest.take("->") ? rest.whole().value_or(missing) : missing;
    const std::uint64_t target = rest.take("(") ? rest.whole().value_or(0) : 0;
    if (std::max({before, after, target}) > mostRegions)
        return false;
    family = Family::G1;
    regions[kind] = {before, after, target};
    return true;
}

bool HeapLines::readExactUse(Scanner rest) {
    const std::optional<Bytes> used = rest.takeThrough("used") ? rest.size() : std::nullopt;
    if (used)
        (exactBefore ? exactAfter : exactBefore) = used;
    return used.has_value();
}

HeapTracker::HeapTracker(const Heading& heading, bool fromStart)
    : maximumHeap_{heading.maximumHeap},
      regionSize_{std::min(heading.regionSize, largestRegion)},
      regionSizeLogged_{regionSize_ > 0_B} {
    if (fromStart)
        used_ = 0_B;
}

void HeapTracker::apply(const HeapLines& lines, HeapChange total, Pause& pause) {
    total.before = refined(total.before, lines.exactBefore);
    total.after = refined(total.after, lines.exactAfter);
    if (lines.young && lines.old)
        divideGenerations(lines, pause);
    else if (lines.regions[Regions::Eden] && lines.regions[Regions::Old])
        divideRegions(lines, total, pause);
    else
        divideAsBefore(total, pause);
    if (divided_ || pause.logged.spaces > 0)
        divided_ = pause.after;

    follow(totalUsed(pause.before), totalUsed(pause.after));
    capacity_ = total.capacity;
    pause.figures[Figure::CapacityBytes] = total.capacity.count();
    pause.figures[Figure::RegionBytes] = regionSize_.count();
}

void HeapTracker::apply(const HeapChange& total) {
    follow(total.before, total.after);
}

HeapUsage HeapTracker::growTo(Bytes total) {
    Pause still{.reach = Reach::Marking};
    divideAsBefore({total, total, std::max(total, capacity_)}, still);
    follow(total, total);
    return still.before;
}

void HeapTracker::follow(Bytes before, Bytes after) {
    addAllocated(excessOf(before, used_.value_or(before)));
    used_ = after;
}

void HeapTracker::addAllocated(Bytes bytes) {
    constexpr Bytes most{std::uint64_t{1} << 60};
    allocated_ = std::min(allocated_ + bytes, most);
}

void HeapTracker::divideGenerations(const HeapLines& lines, Pause& pause) const {
    const HeapLines::SpaceChange young = lines.young.value_or(HeapLines::SpaceChange{});
    const HeapLines::SpaceChange old = lines.old.value_or(HeapLines::SpaceChange{});
    HeapLines::SpaceChange survivor;
    if (lines.survivor) {
        survivor = *lines.survivor;
    } else {
        // A logged capacity leaves one survivor space out, so a heap at its maximum shows the size of one.
        const Bytes unlogged = excessOf(maximumHeap_, young.after.committed + old.after.committed);
        const Bytes size = unlogged <= young.after.committed / 2 ? unlogged : 0_B;
        survivor.before = {divided_ ? divided_->at(survivorSpace).used : 0_B, size};
        survivor.after = {pause.reach == Reach::Young ? young.after.used : 0_B, size};
    }
    const auto spacesOf = [](SpaceUsage both, SpaceUsage from, SpaceUsage tenured) {
        from.used = std::min(from.used, both.used);
        return HeapUsage{{{both.used - from.used, excessOf(both.committed, from.committed)},
                          {from.used, from.committed * 2},
                          tenured}};
    };
    pause.before = spacesOf(young.before, survivor.before, old.before);
    pause.after = spacesOf(young.after, survivor.after, old.after);
    pause.logged.spaces = 3;
    if (pause.reach == Reach::Young)
        pause.figures[Figure::PromotedBytes] = excessOf(old.after.used, old.before.used).count();
}

// G1 logs whole regions, and not how full they are. The old space is given what the others leave of the
// total.
void HeapTracker::divideRegions(const HeapLines& lines, const HeapChange& total, Pause& pause) {
    std::array<HeapLines::RegionChange, maxSpaces> counts;
    std::uint64_t inUse = 0;
    for (std::size_t kind = 0; kind < lines.regions.values.size(); ++kind) {
        const HeapLines::RegionChange change =
            lines.regions.values.at(kind).value_or(HeapLines::RegionChange{});
        HeapLines::RegionChange& count = counts.at(kind < maxSpaces ? kind : oldSpace);
        count = {count.before + change.before, count.after + change.after, change.target};
        inUse += change.before;
    }
    // It is a power of two, and regions in use are more than half full on the whole.
    if (!regionSizeLogged_ && inUse > 0)
        regionSize_ = std::clamp(Bytes{std::bit_ceil((total.before / inUse).count())},
                                 std::max(regionSize_, 1_MiB), largestRegion);

    for (std::size_t space = 0; space < maxSpaces; ++space) {
        const Bytes before = regionSize_ * counts.at(space).before;
        const Bytes after = regionSize_ * counts.at(space).after;
        pause.before.at(space) = {before, before};
        pause.after.at(space) = {after, after};
    }
    pause.after[edenSpace].committed = regionSize_ * counts[edenSpace].target;
    fitTo(total.before, oldSpace, pause.before);
    fitTo(total.after, oldSpace, pause.after);
    pause.logged.spaces = maxSpaces;
    if (pause.reach == Reach::Young)
        pause.figures[Figure::PromotedBytes] =
            excessOf(pause.after[oldSpace].committed, pause.before[oldSpace].committed).count();
}

// Between pauses it is eden that grows, and a marking pause frees only old objects.
void HeapTracker::divideAsBefore(const HeapChange& total, Pause& pause) const {
    pause.before = divided_.value_or(HeapUsage{{{0_B, total.capacity}}});
    fitTo(total.before, edenSpace, pause.before);
    pause.after = pause.before;
    if (pause.reach != Reach::Marking)
        pause.after[edenSpace].used = 0_B;
    fitTo(total.after, divided_ ? oldSpace : edenSpace, pause.after);
}

}  // namespace gclab::logs
