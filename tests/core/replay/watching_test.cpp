#include <map>

#include <gmock/gmock.h>

#include "core/simulation/recording/recorder.h"
#include "core/vm/machine.h"
#include "tests/core/replay/replaying.h"
#include "tests/core/simulation/test_programs.h"

namespace gclab {
namespace {

/// The Timeline of a run that is being recorded a step at a time.
struct WatchedRecording : Recording {
    explicit WatchedRecording(const Scenario& scenario) {
        Recorder watching{scenario, std::stop_source{}};
        recorder = &watching;
        Simulation{scenario.request, *this, {}, {&watching, &watching}}.runToEnd();
        recorder = nullptr;
    }

    void on(const Event& event) override {
        recorder->on(event);
        Recording::on(event);
    }

    Recorder* recorder = nullptr;
};

void expectSameRun(const Scenario& scenario) {
    const Recording plain = recordingOf(scenario.request);
    const WatchedRecording watched{scenario};
    EXPECT_EQ(watched.printed, plain.printed);
    EXPECT_EQ(watched.ending()->message, plain.ending()->message);
    EXPECT_EQ(watched.elapsed().count(), plain.elapsed().count());
    EXPECT_EQ(watched.latest().nodeCounts, plain.latest().nodeCounts);
    ASSERT_EQ(watched.pauses().count(), plain.pauses().count());
    for (std::uint64_t pause = 0; pause < plain.pauses().count(); ++pause)
        ASSERT_TRUE(watched.pauses().at(pause) == plain.pauses().at(pause)) << "pause " << pause;
}

TEST(Watching, ChangesNoPauseTimeOrCountUnderAnyCollector) {
    for (const std::string roots : {"scope", "last-use"}) {
        for (const Scenario& scenario : churningScenarios(roots)) {
            SCOPED_TRACE(describe(scenario));
            expectSameRun(scenario);
        }
    }
}

// A collection at every allocation shows any difference in the root maps. The programs take the collectors
// and the kinds of root in turn.
class WatchingTheLanguage : public testing::TestWithParam<std::size_t> {};

TEST_P(WatchingTheLanguage, ChangesNoProgram) {
    std::size_t turn = 0;
    for (const std::string& name : testProgramNames()) {
        if (turn++ % collectors().size() != GetParam())
            continue;

        const std::string roots = turn / collectors().size() % 2 == 0 ? "scope" : "last-use";
        const Scenario scenario{
            .request = requestFor(
                readTestProgram(name),
                {{"collector", collectors()[GetParam()].name}, {"roots", roots}, {"stress", "on"}})};
        SCOPED_TRACE(name + ' ' + describe(scenario));
        expectSameRun(scenario);
    }
}

INSTANTIATE_TEST_SUITE_P(Collectors, WatchingTheLanguage,
                         testing::Range<std::size_t>(0, collectors().size()));

/// Each object's size and the addresses in its reference slots, by its own address.
using HeapPicture = std::map<HeapOffset, std::pair<Bytes, std::vector<HeapOffset>>>;

/// Follows the roots through the real heap after every pause of a run that has no witness.
struct HeapWalker : Listener, vm::Watcher {
    void attach(vm::Machine& running) override { machine = &running; }
    void statementBegins(vm::StatementKind /*kind*/) override {}
    void allocated(Reference /*object*/) override {}
    void stored(Slot /*slot*/, Reference /*old*/, Reference /*value*/) override {}

    void on(const Event& event) override {
        if (!std::holds_alternative<PauseEnded>(event))
            return;
        Roots roots;
        machine->listRoots(roots);
        pictures.emplace_back();
        for (const std::vector<Slot>& slots : {roots.frames, roots.statics})
            for (const Slot slot : slots)
                visit(machine->runtime().load(slot));
    }

    void visit(Reference object) {
        const vm::Runtime& runtime = machine->runtime();
        const AddressRange heap = runtime.heap.collectedArea();
        if (!heap.contains(object) || pictures.back().contains(addressOf(object) - heap.start))
            return;
        const ObjectType& type = runtime.types[runtime.typeOf(object)];
        const std::uint64_t length = runtime.lengthOrZero(object);
        auto& [size, targets] = pictures.back()[addressOf(object) - heap.start];
        size = type.sizeFor(length);
        for (std::uint64_t index = 0; index < (type.rank == 0 ? 1 : length); ++index) {
            for (const Bytes offset : type.referenceOffsets) {
                const Bytes start = type.rank == 0 ? 0_B : type.fixedSize + type.elementSize * index;
                const Reference target = runtime.load(slotAt(addressOf(object) + start + offset));
                if (!heap.contains(target) || (type.hasReferent() && offset == type.referenceFields.referent))
                    continue;
                targets.push_back(addressOf(target) - heap.start);
                visit(target);
            }
        }
    }

    vm::Machine* machine = nullptr;
    std::vector<HeapPicture> pictures;
};

// By ids, so that it is wrong if the census has lost track of which object is where.
HeapPicture pictureOf(const Moment& moment) {
    HeapPicture picture;
    for (const ObjectId id : reachableIn(moment)) {
        const ObjectState& object = *moment.find(id);
        picture[object.address].first = object.size;
        for (const ObjectPart& part : object.parts)
            if (const ObjectState* target = moment.find(part.value.target);
                target != nullptr && part.role == ObjectPart::Role::Field)
                picture[object.address].second.push_back(target->address);
    }
    return picture;
}

void expectTrueHeap(const Moment& moment, const HeapPicture& real, const Pause& pause) {
    EXPECT_TRUE(pictureOf(moment) == real);
    EXPECT_THAT(brokenLinksIn(moment), testing::IsEmpty());
    Bytes recorded;
    std::map<HeapOffset, Bytes> extents;
    for (const ObjectState& object : moment.objects) {
        recorded += extents[object.address] = object.size;
        EXPECT_FALSE(object.original || object.destination);
    }
    EXPECT_LE(recorded.count(), totalUsed(pause.after).count()) << "a death was not told";
    const auto overlap = [](const auto& one, const auto& next) {
        return one.first + one.second > next.first;
    };
    EXPECT_TRUE(extents.size() == moment.objects.size() &&
                std::ranges::adjacent_find(extents, overlap) == extents.end());
}

TEST(Watching, RecordsTheRealHeapAfterEveryPause) {
    for (const std::string roots : {"scope", "last-use"}) {
        for (const Scenario& scenario : churningScenarios(roots)) {
            SCOPED_TRACE(describe(scenario));
            HeapWalker real;
            Simulation{scenario.request, real, {}, {.ofProgram = &real}}.runToEnd();
            const auto replay = replayFor(scenario);
            ASSERT_EQ(replay->ending().message, "");
            const std::vector<StepIndex> ends = stepsThat(*replay, Action::PauseEnded);
            ASSERT_EQ(ends.size(), real.pictures.size());
            EXPECT_FALSE(ends.empty());
            for (std::uint32_t pause = 0; pause < ends.size() && !HasFailure(); ++pause) {
                SCOPED_TRACE(pause);
                expectTrueHeap(replay->momentAt(ends[pause]), real.pictures[pause], replay->pause(pause + 1));
            }
        }
    }
}

}  // namespace
}  // namespace gclab
