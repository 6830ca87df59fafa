#include "core/files/logs/pause_details.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace gclab::logs {
namespace {

using RegionKind = HeapLines::Regions;

template <Part Which, PartTimes PauseDetails::*Times = &PauseDetails::firstTimes>
bool readPart(PauseDetails& details, Scanner rest) {
    const std::optional<ModelTime> time = durationEnding(rest.rest());
    if (time)
        (details.*Times)[Which] = *time;
    return time.has_value();
}

template <auto Read, auto... Arguments>
bool readReferences(PauseDetails& details, Scanner rest) {
    return (details.references.*Read)(Arguments..., rest);
}

template <auto Read, auto... Arguments>
bool readHeap(PauseDetails& details, Scanner rest) {
    return (details.heap.*Read)(Arguments..., rest);
}

/// "... threshold 1 (max threshold 15)"
bool readTenuring(PauseDetails& details, Scanner rest) {
    constexpr std::uint64_t never = maxAge + 1;
    if (!rest.takeThrough("threshold"))
        return false;
    details.tenuringThreshold = std::min(rest.whole().value_or(0), never);
    details.maxTenuringThreshold =
        rest.takeThrough("threshold") ? std::min(rest.whole().value_or(0), never) : 0;
    return true;
}

bool readAgeTable(PauseDetails& details, Scanner rest) {
    details.hasAges = true;
    readTenuring(details, rest);
    return true;
}

/// "- age   1:    2228216 bytes,    2228216 total"
bool readAge(PauseDetails& details, Scanner rest) {
    const std::uint64_t age = rest.whole().value_or(0);
    const std::optional<std::uint64_t> bytes = rest.take(":") ? rest.whole() : std::nullopt;
    if (age < 1 || age > maxAge || !bytes || !rest.take(" bytes"))
        return false;
    details.survivorsByAge.at(age - 1) = std::min(Bytes{*bytes}, Scanner::largestSize);
    details.hasAges = true;
    return true;
}

/// "Using 2 workers of 2 for evacuation"
bool readWorkers(PauseDetails& details, Scanner rest) {
    if (rest.rest().find("workers of") == std::string_view::npos)
        return false;
    if (!rest.rest().ends_with("for evacuation") && !rest.rest().ends_with("for full compaction"))
        return false;
    details.workers = static_cast<std::uint32_t>(rest.whole().value_or(0));
    return true;
}

bool readEvacuationFailure(PauseDetails& details, Scanner /*rest*/) {
    details.evacuationFailed = true;
    return true;
}

// The first that fits is taken.
constexpr auto detailRules = std::to_array<DetailRule>({
    {"Pre Evacuate Collection Set:", readPart<Part::Prepare>},
    {"Merge Heap Roots:", readPart<Part::Cards>},
    {"Merge Optional Heap Roots:", readPart<Part::Cards, &PauseDetails::secondTimes>},
    {"Evacuate Collection Set:", readPart<Part::Copy>},
    {"Evacuate Optional Collection Set:", readPart<Part::Copy, &PauseDetails::secondTimes>},
    {"Post Evacuate Collection Set:", readPart<Part::Finish>},
    {"Phase 1:", readPart<Part::Mark>},
    {"Phase 2:", readPart<Part::Plan>},
    {"Phase 3:", readPart<Part::Adjust>},
    {"Phase 4:", readPart<Part::Slide>},
    {"Phase 5:", readPart<Part::Finish>},
    {"Marking Phase ", readPart<Part::Mark>},
    {"Summary Phase ", readPart<Part::Plan>},
    {"Forward ", readPart<Part::Plan, &PauseDetails::secondTimes>},
    {"Adjust Roots ", readPart<Part::Adjust>},
    {"Adjust Pointers ", readPart<Part::Adjust>},
    {"Compaction Phase ", readPart<Part::Slide>},
    {"Post Compact ", readPart<Part::Finish>},

    {"Reference Processing:", readReferences<&ReferenceLines::readTotal>},
    {"Reconsider SoftReferences:", readReferences<&ReferenceLines::readPhase, 0>},
    {"Notify Soft/WeakReferences:", readReferences<&ReferenceLines::readPhase, 1>},
    {"Notify and keep alive finalizable:", readReferences<&ReferenceLines::readPhase, 2>},
    {"Notify PhantomReferences:", readReferences<&ReferenceLines::readPhase, 3>},
    {"SoftReference", readReferences<&ReferenceLines::readStrength, Strength::Soft>},
    {"WeakReference", readReferences<&ReferenceLines::readStrength, Strength::Weak>},
    {"FinalReference", readReferences<&ReferenceLines::readStrength, Strength::Final>},
    {"PhantomReference", readReferences<&ReferenceLines::readStrength, Strength::Phantom>},
    {"SoftRef", readReferences<&ReferenceLines::readPass, Strength::Soft>},
    {"WeakRef", readReferences<&ReferenceLines::readPass, Strength::Weak>},
    {"FinalRef", readReferences<&ReferenceLines::readPass, Strength::Final>},
    {"PhantomRef", readReferences<&ReferenceLines::readPass, Strength::Phantom>},
    {"Phase1:", readReferences<&ReferenceLines::readStep, ReferenceBreakdown::Step::Reconsider>},
    {"Phase2:", readReferences<&ReferenceLines::readStep, ReferenceBreakdown::Step::Drop>},
    {"Phase3:", readReferences<&ReferenceLines::readStep, ReferenceBreakdown::Step::Notify>},
    {"Balance queues:", readReferences<&ReferenceLines::readBalancing>},
    {"Discovered:", readReferences<&ReferenceLines::readDiscovered>},
    {"Cleared:", readReferences<&ReferenceLines::readDropped>},
    {"Ref Counts:", readReferences<&ReferenceLines::readAllCounts>},

    {"DefNew:", readHeap<&HeapLines::readYoung, Family::Serial>},
    {"PSYoungGen:", readHeap<&HeapLines::readYoung, Family::Parallel>},
    {"ParNew:", readHeap<&HeapLines::readYoung, Family::Cms>},
    {"Tenured:", readHeap<&HeapLines::readOld>},
    {"ParOldGen:", readHeap<&HeapLines::readOld>},
    {"PSOldGen:", readHeap<&HeapLines::readOld>},
    {"CMS:", readHeap<&HeapLines::readOld>},
    {"Eden regions:", readHeap<&HeapLines::readRegions, RegionKind::Eden>},
    {"Survivor regions:", readHeap<&HeapLines::readRegions, RegionKind::Survivor>},
    {"Old regions:", readHeap<&HeapLines::readRegions, RegionKind::Old>},
    {"Humongous regions:", readHeap<&HeapLines::readRegions, RegionKind::Humongous>},
    {"Archive regions:", readHeap<&HeapLines::readRegions, RegionKind::Archive>},
    {"garbage-first heap", readHeap<&HeapLines::readExactUse>},
    {"Heap before GC", readHeap<&HeapLines::readExactUse>},
    {"Heap after GC", readHeap<&HeapLines::readExactUse>},

    {"Desired survivor size", readTenuring},
    {"Age table", readAgeTable},
    {"- age", readAge},
    {"Using ", readWorkers},
    {"To-space exhausted", readEvacuationFailure},
});

// Most lines of a detailed log fit no rule. A hash of their first four bytes shows that in one look.

constexpr std::size_t bucketBits = 10;
constexpr std::size_t hashedBytes = 4;

constexpr std::size_t bucketOf(std::string_view text) {
    std::uint32_t word = 0;
    for (std::size_t index = 0; index < hashedBytes; ++index)
        word |= std::uint32_t{static_cast<unsigned char>(text[index])} << (8 * index);
    return (word * 0x9E3779B1U) >> (32 - bucketBits);
}

/// The rules of each bucket, as a list that is linked by index. It ends with the index past the last rule.
struct RuleIndex {
    std::array<std::uint8_t, 1U << bucketBits> first{};
    std::array<std::uint8_t, detailRules.size()> next{};
};

constexpr RuleIndex ruleIndex = [] {
    RuleIndex index;
    index.first.fill(detailRules.size());
    for (auto rule = static_cast<std::uint8_t>(detailRules.size()); rule-- > 0;)
        index.next.at(rule) = std::exchange(index.first.at(bucketOf(detailRules.at(rule).start)), rule);
    return index;
}();

}  // namespace

const DetailRule* detailRuleFor(std::string_view message) {
    if (message.size() < hashedBytes)
        return nullptr;
    for (std::size_t rule = ruleIndex.first[bucketOf(message)]; rule < detailRules.size();
         rule = ruleIndex.next[rule]) {
        if (message.starts_with(detailRules[rule].start))
            return &detailRules[rule];
    }
    return nullptr;
}

PartTimes PauseDetails::parts() const {
    PartTimes times = firstTimes;
    for (std::size_t part = 0; part < PartTimes::size; ++part)
        times.values.at(part) += secondTimes.values.at(part);
    times[Part::References] = references.total();
    ModelTime& holder = times[times[Part::Mark] > ModelTime{} ? Part::Mark : Part::Finish];
    holder -= std::min(holder, times[Part::References]);
    return times;
}

}  // namespace gclab::logs
