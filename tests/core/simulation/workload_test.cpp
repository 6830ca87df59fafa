#include "core/simulation/workload.h"

#include <set>

#include <gmock/gmock.h>

#include "core/language/diagnostic.h"
#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string declaring = R"(// @title Sizes
// @caption Watch this.
// @chart heap
// @set young=1m
class P {
    // @parameter rows 1..100000 Rows: How many rows.
    const int Rows = 1_000;
    // @parameter columns 1..9 Columns: How many columns.
    public const int Columns = 2;  // A remark.
    // @somebody else's comment
    static void Main() { System.Console.Write(Rows + "x" + Columns); }
})";

TEST(Workload, ReadsItsDeclarations) {
    const Workload workload = requestFor(declaring).workload;
    EXPECT_EQ(workload.title, "Sizes");
    EXPECT_EQ(workload.caption, "Watch this.");
    EXPECT_EQ(workload.leadChart, "heap");
    ASSERT_EQ(workload.parameters.size(), 2);
    EXPECT_EQ(workload.parameters[0].help, "How many rows.");
}

TEST(Workload, RunsWithItsParametersWrittenIn) {
    EXPECT_EQ(recordingOf(declaring).printed, "1000x2");
    EXPECT_EQ(recordingOf(declaring, {{"rows", "7"}, {"columns", "9"}}).printed, "7x9");
}

TEST(Workload, SettingsGiveWayToTheUsers) {
    EXPECT_EQ(settingsFor(requestFor(declaring)).text("young"), "1 MiB");
    EXPECT_EQ(settingsFor(requestFor(declaring, {{"young", "2m"}})).text("young"), "2 MiB");
}

TEST(Workload, SettingsOfAnotherCollectorAreLeftOut) {
    EXPECT_FALSE(settingsFor(requestFor("// @set cementing=off", {{"collector", "g1"}})).has("cementing"));
    EXPECT_THAT([] { settingsFor(requestFor("// @set cemmenting=off")); },
                ThrowsMessage<SettingError>(HasSubstr("'// @set' of test.cs")));
}

TEST(Workload, RefusesMalformedDeclarations) {
    const auto refused = [](const char* message) {
        return ThrowsMessage<language::CompileError>(HasSubstr(message));
    };
    EXPECT_THAT([] { requestFor("\n// @parameter rows many"); },
                refused("test.cs:2:1: error: expected 'key LOW..HIGH"));
    EXPECT_THAT([] { requestFor("// @parameter n 1..9 N: n.\nint n;"); }, refused("expected 'const int"));
    EXPECT_THAT([] { requestFor("// @parameter n 1..9 N: n.\nconst int N = 10;"); }, refused("from 1 to 9"));
    EXPECT_THAT([] { settingsFor(requestFor("// @parameter heap 1..9 N: n.\nconst int N = 1;")); },
                ThrowsMessage<SettingError>(HasSubstr("already has one")));
}

TEST(RunRequest, SuggestsACollector) {
    EXPECT_THAT(
        [] {
            collectorFor(requestFor("", {{"collector", "sgne"}}));
        },
        ThrowsMessage<SettingError>(HasSubstr("Did you mean 'sgen'?")));
}

// At a fraction of its size, to keep the verifier quick.
RunRequest briefly(const Workload& workload, std::vector<Assignment> settings = {}) {
    settings.push_back({"time-limit", "25ms"});
    return {.workload = workload, .settings = std::move(settings), .verify = true};
}

TEST(BuiltInWorkloads, DeclareThemselvesAndPassTheVerifier) {
    for (const Workload& workload : builtInWorkloads()) {
        SCOPED_TRACE(workload.name);
        EXPECT_FALSE(workload.caption.empty());
        EXPECT_FALSE(workload.parameters.empty());
        const Recording run = recordingOf(briefly(workload));
        EXPECT_THAT(run.ending()->outcome, testing::AnyOf(Outcome::TimeLimit, Outcome::Finished))
            << run.ending()->message;
    }
}

TEST(BuiltInWorkloads, CementingPausesLongerWithoutCement) {
    const Workload& workload = *findBuiltInWorkload("cementing");
    const PauseTotals on = recordingOf({.workload = workload}).pauses().totals();
    const PauseTotals off =
        recordingOf({.workload = workload, .settings = {{"cementing", "off"}}}).pauses().totals();
    EXPECT_GT(on.figures[Figure::Cemented], 0);
    EXPECT_EQ(off.figures[Figure::Cemented], 0);
    EXPECT_GT(off.total, on.total * 3 / 2);
}

PauseTotals pausesOf(std::string_view workload, std::vector<Assignment> settings) {
    const Recording run =
        recordingOf({.workload = *findBuiltInWorkload(workload), .settings = std::move(settings)});
    return run.pauses().totals();
}

TEST(BuiltInWorkloads, ACachePromotesUnlessItIsSmall) {
    const auto promotedWith = [](const char* capacity) {
        return pausesOf("lru-cache", {{"lookups", "30000"}, {"capacity", capacity}})
            .figures[Figure::PromotedBytes];
    };
    EXPECT_GT(promotedWith("10000"), 10 * promotedWith("100"));
}

TEST(BuiltInWorkloads, OnlyForgottenHandlersExhaustTheHeap) {
    const auto outcomeWith = [](const char* forgotten) {
        return recordingOf({.workload = *findBuiltInWorkload("event-leak"),
                            .settings = {{"heap", "16m"}, {"windows", "600"}, {"forgotten", forgotten}}})
            .ending()
            ->outcome;
    };
    EXPECT_EQ(outcomeWith("100"), Outcome::OutOfMemory);
    EXPECT_EQ(outcomeWith("0"), Outcome::Finished);
}

TEST(BuiltInWorkloads, PausesFollowTheRequestsInFlight) {
    EXPECT_GT(pausesOf("request-server", {{"requests", "10000"}}).longest,
              3 * pausesOf("request-server", {{"requests", "10000"}, {"in-flight", "1"}}).longest);
}

TEST(BuiltInWorkloads, MendedBoxingNeverCollects) {
    EXPECT_GT(pausesOf("boxing", {{"rounds", "20000"}}).count, 0);
    EXPECT_EQ(pausesOf("boxing", {{"rounds", "20000"}, {"mended", "1"}}).count, 0);
}

TEST(BuiltInWorkloads, OnlyLargeBuffersNeedFullCollections) {
    EXPECT_GT(pausesOf("large-objects", {{"traffic", "60"}}).byReach[Reach::Full], 1);
    EXPECT_EQ(pausesOf("large-objects", {{"traffic", "60"}, {"buffer-size", "7"}}).byReach[Reach::Full], 0);
}

TEST(BuiltInWorkloads, DescriptorsAllocatesEveryKind) {
    const Recording run = recordingOf({.workload = *findBuiltInWorkload("descriptors")});
    std::set<std::string> kinds;
    for (std::size_t type = 0; type < run.description().types.size(); ++type)
        if (run.latest().allocatedByType[type].objects > 0)
            kinds.insert(run.description().types[type].descriptor);
    EXPECT_EQ(kinds.size(), 9) << testing::PrintToString(kinds);
}

TEST(Workload, ASettingThatTheUserOverridesIsNotChecked) {
    EXPECT_THROW(settingsFor(requestFor("// @set young=1")), SettingError);
    EXPECT_EQ(settingsFor(requestFor("// @set young=1", {{"young", "2m"}})).text("young"), "2 MiB");
    EXPECT_EQ(
        settingsFor(requestFor("// @set young=4k", {{"collector", "g1"}, {"young", "8m"}})).text("young"),
        "8 MiB");
}

TEST(BuiltInWorkloads, TheServicesSlidersNameTheirUnits) {
    for (const ParameterInfo& parameter : findBuiltInWorkload("service")->parameters)
        EXPECT_TRUE(parameter.label == "Requests" || parameter.label.ends_with(')')) << parameter.label;
}

}  // namespace
}  // namespace gclab
