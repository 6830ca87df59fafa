#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>

#include <nlohmann/json.hpp>

#include "core/files/saved/contents.h"
#include "core/files/saved/zip.h"
#include "core/files/summary_json.h"
#include "core/files/tuning_output.h"
#include "tests/core/files/saved/saved_test.h"

namespace gclab {
namespace {

using nlohmann::json;

// These stand for the files that users have, so never change them. docs/saved-runs.md says how they were
// made.
const std::string keptFolder = GCLAB_SOURCE_DIR "/tests/core/files/saved/version1/";
const std::string keptAdvice = GCLAB_SOURCE_DIR "/tests/core/files/saved/version2/advice";
const std::string keptLogs = GCLAB_SOURCE_DIR "/tests/core/files/saved/version3/logs.gclab";

/// Whether `now` has all that `old` has, though its tables may have moved and grown.
void expectNothingLost(const json& old, const json& now, const std::string& where) {
    if (old.contains("columns")) {
        for (const json& column : old["columns"]) {
            const auto sameName = [&](const json& other) { return other["name"] == column["name"]; };
            EXPECT_TRUE(std::ranges::any_of(now.at("columns"), sameName)) << where << column;
        }
    } else if (old.is_object()) {
        for (const auto& part : old.items())
            expectNothingLost(part.value(), now.value(part.key(), json{}), where + '/' + part.key());
    } else if (old.is_array()) {
        for (std::size_t index = 0; index < old.size(); ++index)
            expectNothingLost(old[index], now.at(index), where + '/' + std::to_string(index));
    } else {
        EXPECT_EQ(now, old) << where;
    }
}

TEST(FormatVersion1, GivesTheSummaryThatItsRunGave) {
    const SavedRun run = openSavedFile(keptFolder + "run.gclab").runs.at(0);
    expectNothingLost(json::parse(std::ifstream{keptFolder + "run.json"}),
                      json::parse(summaryJson(*run.timeline)), "");
    EXPECT_EQ(runOf(run.request).timeline->ending()->outcome, Outcome::Finished);
}

TEST(FormatVersion1, GivesThePointsThatItsSweepGave) {
    const SavedTuning tuning = openSavedFile(keptFolder + "sweep.gclab").studies.at(0);
    const json summaries = json::parse(std::ifstream{keptFolder + "sweep.json"});
    ASSERT_EQ(tuning.points.size(), summaries.size());
    for (std::size_t index = 0; index < summaries.size(); ++index) {
        const Point& point = tuning.points[index];
        EXPECT_EQ(point.valueOf("young"), summaries[index]["settings"]["young"].get<std::string>());
        EXPECT_EQ(point.figures.pauses, summaries[index]["pauses"]["count"]);
        EXPECT_EQ(toMilliseconds(point.figures.longest), summaries[index]["pauses"]["max_ms"]);
    }
    EXPECT_EQ(tuning.goal, Goal::parse("p99 under 5 ms"));
    EXPECT_FALSE(tuning.advice);
}

TEST(FormatVersion2, GivesTheAdviceThatItsRunGave) {
    const SavedTuning tuning = openSavedFile(keptAdvice + ".gclab").studies.at(0);
    ASSERT_FALSE(tuning.advice.value().empty());
    expectNothingLost(json::parse(std::ifstream{keptAdvice + ".json"}),
                      json::parse(adviceJson(*tuning.advice)), "");
}

TEST(FormatVersion3, GivesTheFiguresThatItsLogsGave) {
    const SavedFile file = openSavedFile(keptLogs);
    const Timeline& serial = *file.runs.at(0).timeline;
    EXPECT_EQ(serial.pauses().totals().total, std::chrono::microseconds{12425});
    EXPECT_EQ(serial.pauses().at(1).logged.id, 1);
    EXPECT_EQ(serial.description().log.value().maximumHeap, 32_MiB);
    const Timeline& zgc = *file.runs.at(1).timeline;
    EXPECT_EQ(zgc.stalls().totals().total, std::chrono::microseconds{11010});
    EXPECT_TRUE(zgc.description().lacks(LogData::Spaces));
}

TEST(Format, HasNoNameThatThisReleaseHasForgotten) {
    for (const std::string& path : {keptFolder + "run.gclab", keptFolder + "sweep.gclab",
                                    keptFolder + "moment.gclab", keptAdvice + ".gclab", keptLogs}) {
        const auto old = saved::readZipEntry(path, std::filesystem::file_size(path), "contents.json");
        expectNothingLost(json::parse(old.value()), json::parse(saved::encode(openSavedFile(path)).json),
                          path);
    }
}

TEST(Format, PassesOverWhatItDoesNotKnow) {
    const SavedRun run = runOf(churning({{"young", "16k"}}));
    saved::Contents contents = saved::encode({.runs = {run}});
    json later = json::parse(contents.json);
    later["lesson"] = {{"step", 7}};
    later["runs"][0]["record"]["latest"]["sites"] = {1, 2, 3};
    for (json& column : later["runs"][0]["pauses"]["columns"]) {
        if (column["name"] == "figures.freed_bytes")
            column["name"] = "figures.invented_later";
    }
    contents.json = later.dump();

    Pause expected = run.timeline->pauses().at(3);
    ASSERT_GT(expected.figures[Figure::FreedBytes], 0);
    expected.figures[Figure::FreedBytes] = 0;
    EXPECT_EQ(saved::decode(contents, 0).runs.at(0).timeline->pauses().at(3), expected);
}

TEST(Format, ReadsColumnsAndEnumsByNameInAnyOrder) {
    saved::Contents contents = saved::encode({.runs = {runOf(churning({}))}});
    json changed = json::parse(contents.json);
    changed["runs"][0]["record"]["breakdowns"] = nullptr;
    changed["runs"][0]["pauses"] = {
        {"columns", json::parse(R"([{"name": "duration"}, {"name": "reach", "value_names": ["full", "young"]},
                                    {"name": "start"}])")},
        {"offset", contents.tables.size()},
        {"size", 9}};
    contents.json = changed.dump();
    contents.tables += "\x05\xd8\x04\x0a\x07\x01\x02\xd0\x0f";  // The example in docs/saved-runs.md.

    const SavedRun run = saved::decode(contents, 0).runs.at(0);
    const PauseRecord& pauses = run.timeline->pauses();
    ASSERT_EQ(pauses.count(), 2);
    EXPECT_EQ(pauses.at(0), (Pause{.start = ModelTime{5}, .duration = ModelTime{300}, .reach = Reach::Full}));
    EXPECT_EQ(pauses.at(1),
              (Pause{.start = ModelTime{1005}, .duration = ModelTime{299}, .reach = Reach::Young}));
}

}  // namespace
}  // namespace gclab
