#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "core/collectors/catalogue.h"
#include "tests/core/collectors/textbook/watching.h"

namespace gclab {
namespace {

using Mode = std::vector<Assignment>;

/// Rewires a small graph at random, with cycles and pins, and checks it as it goes. Then it drops it all.
const std::string churn = R"(
    using System; using System.Runtime.InteropServices;
    class Node { public Node left, right; public int id, leftId; public int[] load; }
    class P {
        static Node[] some = new Node[8];
        static uint seed = 1;
        static int Next(int limit) { seed = seed * 1664525 + 1013904223; return (int)(seed >> 16) % limit; }
        static void Churn() {
            GCHandle pin = GCHandle.Alloc(new int[1], GCHandleType.Pinned);
            for (int id = 1; id < 1500; id++) {
                Node fresh = some[Next(8)] = new Node();
                fresh.id = id;
                fresh.load = new int[Next(12)];
                Node a = some[Next(8)], b = some[Next(8)];
                if (a == null || b == null) continue;
                if (a.left != null && a.left.id != a.leftId) throw new Exception("lost");
                if (Next(2) == 0) b = b.left ?? b;
                a.left = b; a.leftId = b.id;
                a.right = Next(4) == 0 ? a : null;
                b.left = null;
                if (Next(9) == 0) { pin.Free(); pin = GCHandle.Alloc(a.load, GCHandleType.Pinned); }
            }
            pin.Free();
        }
        static void Main() { Churn(); some = null; Console.Write(GC.GetTotalMemory(true)); }
    })";

std::vector<Mode> everyMode() {
    std::vector<Mode> modes{{{"collector", "mark-compact"}},
                            {{"collector", "semispace"}},
                            {{"collector", "mark-sweep"}, {"fit", "best"}},
                            {{"collector", "refcount"}, {"fit", "next"}},
                            {{"collector", "refcount"}, {"pace", "statement"}}};
    for (const std::string barrier : {"dijkstra", "steele", "yuasa"})
        for (const std::string pace : {"allocation", "statement"})
            modes.push_back({{"collector", "mark-sweep"},
                             {"incremental", "on"},
                             {"mark-at", "20"},
                             {"barrier", barrier},
                             {"pace", pace}});
    return modes;
}

std::string describe(const Mode& mode) {
    std::string text;
    for (const auto& [key, value] : mode)
        text.append(key).append("=").append(value).append(" ");
    return text;
}

TEST(TextbookSoundness, NothingIsLostAndNothingIsLeft) {
    for (Mode mode : everyMode()) {
        SCOPED_TRACE(describe(mode));
        mode.push_back({"heap", "4k"});
        RunRequest request = requestFor(churn, mode);
        request.verify = true;
        const Recording run = recordingOf(request);
        EXPECT_EQ(run.printed, "0") << run.ending()->message;
        EXPECT_GT(run.pauses().count(), 20);
        EXPECT_EQ(Bytes{run.pauses().totals().figures[Figure::FreedBytes]} + totalUsed(run.latest().usage),
                  Bytes{run.pauses().at(run.pauses().count() - 1).figures[Figure::AllocatedBytes]});
    }
}

TEST(TextbookSoundness, WatchingChangesNoPause) {
    for (Mode mode : everyMode()) {
        SCOPED_TRACE(describe(mode));
        mode.insert(mode.end(), {{"heap", "2k"}, {"roots", "scope"}});
        std::string brief = churn;
        brief.replace(brief.find("1500"), 4, "40");
        const Replay watched = watch(mode.front().value, brief, mode);
        ASSERT_EQ(watched.ending().outcome, Outcome::Finished) << watched.ending().message;
        Mode settings = classroomSettings(mode.front().value);
        settings.insert(settings.end(), mode.begin(), mode.end());
        const Recording run = recordingOf(brief, settings);
        for (std::uint32_t pause = 0; pause < run.pauses().count(); ++pause)
            ASSERT_EQ(watched.pause(pause + 1), run.pauses().at(pause));
        EXPECT_THAT(finalPlaces(watched), testing::IsEmpty());
    }
}

TEST(TextbookSoundness, IncrementalMarkingKeepsEveryKindOfReferenceRight) {
    std::ostringstream source;
    source << std::ifstream{GCLAB_SOURCE_DIR "/tests/core/simulation/random_references.cs"}.rdbuf();
    for (const std::string barrier : {"dijkstra", "steele", "yuasa"}) {
        RunRequest request = requestFor(source.str(), {{"collector", "mark-sweep"},
                                                       {"heap", "8m"},
                                                       {"incremental", "on"},
                                                       {"mark-at", "0"},
                                                       {"barrier", barrier},
                                                       {"soft-ms-per-mb", "0"}});
        request.arguments = {"1"};
        const Recording run = recordingOf(request);
        EXPECT_EQ(run.ending()->outcome, Outcome::Finished) << barrier << run.ending()->message;
        EXPECT_GT(run.pauses().totals().byReach[Reach::Marking], 100);
    }
}

TEST(TextbookSoundness, AnyHeapAndAnyDepthWillDo) {
    const std::string ring = nodeProgram(R"(
        Node first = new Node(), last = first;
        for (int i = 0; i < 200000; i++) last = last.left = new Node();
        last.left = first;
        GC.Collect();
        GC.KeepAlive(first);
        Console.Write(GC.GetTotalMemory(true));)");
    for (const CollectorInfo& collector : collectors()) {
        if (collector.traits.generational || !collector.traits.freesMemory)
            continue;
        EXPECT_EQ(recordingOf(ring, {{"collector", collector.name}, {"heap", "31g"}}).printed, "0")
            << collector.name;
        const Recording tiny = recordingOf(nodeProgram("for (int i = 0; i < 99; i++) new Node();"),
                                           {{"collector", collector.name}, {"heap", "67"}});
        EXPECT_EQ(tiny.ending()->outcome, Outcome::Finished) << collector.name;
        Bytes shown;
        for (const MapStrip& strip : tiny.latest().map)
            shown += strip.cellSize * strip.cells.size();
        EXPECT_EQ(shown, 64_B) << collector.name;
    }
}

}  // namespace
}  // namespace gclab
