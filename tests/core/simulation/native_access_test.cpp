#include <gmock/gmock.h>

#include "core/collectors/catalogue.h"
#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

using testing::HasSubstr;

Recording lending(const std::string& body, const std::string& policy, const std::string& collector = "sgen") {
    RunRequest request = requestFor("using GcLab;" + programWith(body, "static int[] a = { 1, 2 };"),
                                    {{"collector", collector}, {"native-access", policy}});
    request.verify = true;
    return recordingOf(request);
}

TEST(NativeAccess, ReleasesByEachModeAcrossCollections) {
    const std::string body = R"(
        var n = NativeArray.Get(a); n.Set(0, 3); GC.Collect(); Console.Write(a[0]);
        n.Release(ReleaseMode.Commit); Console.Write(a[0]);
        n.Set(0, 4); GC.Collect(0); n.Release(ReleaseMode.Abort); Console.Write(a[0]);
        n = NativeArray.Get(a); n.Set(1, -5); GC.Collect(); n.Release(ReleaseMode.WriteBack); Console.Write(a[1]);)";
    for (const CollectorInfo& collector : collectors()) {
        EXPECT_EQ(lending(body, "copy", collector.name).printed, "133-5") << collector.name;
        EXPECT_EQ(lending(body, "pin", collector.name).printed, "334-5") << collector.name;
    }
}

TEST(NativeAccess, ACopyDoesNotSeeLaterWrites) {
    const std::string body =
        "using (var n = NativeArray.Get(a)) { a[0] = 9; Console.Write(n[0]); } Console.Write(a[0]);";
    EXPECT_EQ(lending(body, "copy").printed, "11");
    EXPECT_EQ(lending(body, "pin").printed, "99");
}

TEST(NativeAccess, AUsingStatementWritesBack) {
    EXPECT_EQ(
        lending("using (var n = NativeArray.Get(a)) n.Set(0, n[n.Length - 1]); Console.Write(a[0]);", "copy")
            .printed,
        "2");
}

TEST(NativeAccess, RunningOutOfMemoryMentionsThePins) {
    EXPECT_THAT(lending("NativeArray.Get(a); for (;;) GC.KeepAlive(new byte[9999]);", "pin", "serial")
                    .ending()
                    ->message,
                HasSubstr("Out of memory, while pins held 1 object in place"));
}

TEST(NativeAccess, CriticalAccessPinsUnderEveryPolicy) {
    EXPECT_EQ(lending("Console.Write(NativeArray.GetCritical(a).IsCopy);", "copy").printed, "False");
}

TEST(NativeAccess, ArtCopiesUpToItsThresholdUnderEveryCollector) {
    const std::string body = R"(
        foreach (Array one in new Array[] { new byte[12275], new byte[12276], new short[6137], new short[6138],
                                            new int[3068], new int[3069], new long[1533], new long[1534] })
            using (var n = NativeArray.Get(one)) Console.Write(n.IsCopy ? 'c' : 'p');)";
    for (const CollectorInfo& collector : collectors())
        EXPECT_EQ(lending(body, "art", collector.name).printed, "cpcpcpcp") << collector.name;
}

TEST(NativeAccess, CountsBytesBothWaysAndChargesForThem) {
    const Recording run = lending(
        "NativeArray.Get(a).Release(ReleaseMode.WriteBack); NativeArray.Get(a).Release(ReleaseMode.Abort);",
        "copy");
    ASSERT_EQ(run.latest().nativeAccesses.size(), 1);
    const NativeAccesses& tally = run.latest().nativeAccesses.front();
    const CostTable& costs = shippedCosts()[CostTableId::Mono];
    EXPECT_EQ(run.description().types.at(tally.type).name, "int[]");
    EXPECT_EQ(tally.copies, 2);
    EXPECT_EQ(tally.copied, 24_B);
    EXPECT_EQ(tally.time,
              2 * (costs[Work::NativeAccess] + costs[Work::NativeBuffer]) + 24 * costs[Work::LibraryByte]);
}

TEST(NativeAccess, KeepsABoundedNumberOfCases) {
    const Recording run =
        lending("for (int i = 0; i < 100; i++) NativeArray.Get(new byte[i]).Dispose();", "pin");
    ASSERT_EQ(run.latest().nativeAccesses.size(), NativeAccesses::maxCases + 1);
    EXPECT_EQ(run.latest().nativeAccesses.back().pins, 100 - NativeAccesses::maxCases);
}

TEST(NativeAccess, MistakesEndInAClearMessage) {
    const auto death = [](const std::string& body) { return lending(body, "pin").ending()->message; };
    const std::string released =
        "var n = NativeArray.Get(a); n.Release(ReleaseMode.Abort); NativeArray.Get(a);";
    EXPECT_THAT(death(released + "n.Release(ReleaseMode.Abort);"), HasSubstr("released already"));
    EXPECT_THAT(death(released + "n.Set(0, 1);"), HasSubstr("released already"));
    EXPECT_THAT(death("var n = NativeArray.Get(a); n.Set(2, 1);"), HasSubstr("IndexOutOfRange"));
    EXPECT_THAT(death("NativeArray.Get(new object[1]);"), HasSubstr("an array of numbers"));
    EXPECT_THAT(death("for (;;) NativeArray.Get(a);"), HasSubstr("OutOfMemory"));
}

TEST(NativeAccess, APinCostsEachMovingCollectorSomething) {
    for (const CollectorInfo& collector : collectors()) {
        if (!collector.traits.movesObjects)
            continue;
        const auto runWith = [&](const std::string& buffers) {
            return recordingOf({.workload = *findBuiltInWorkload("pinned-buffers"),
                                .settings = {{"collector", collector.name},
                                             {"batches", "2"},
                                             {"buffers", buffers},
                                             {"heap", collector.traits.generational ? "48m" : "8m"}},
                                .verify = true});
        };
        const Recording pinning = runWith("40");
        EXPECT_THAT(pinning.printed, HasSubstr("0 of 80 pinned buffers moved")) << collector.name;
        EXPECT_GE(pinning.pauses().totals().figures[Figure::Pinned], 80) << collector.name;
        EXPECT_GT(pinning.pauses().totals().figures[Figure::PinCostBytes],
                  runWith("0").pauses().totals().figures[Figure::PinCostBytes])
            << collector.name;
    }
}

}  // namespace
}  // namespace gclab
