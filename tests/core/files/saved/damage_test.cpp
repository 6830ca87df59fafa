#include "core/files/saved/damage.h"

#include <random>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/analysis/memory_cells.h"
#include "core/analysis/rankings.h"
#include "core/analysis/usage_columns.h"
#include "core/files/gc_log.h"
#include "core/files/saved/contents.h"
#include "core/files/saved/zip.h"
#include "core/files/summary_json.h"
#include "tests/core/files/saved/saved_test.h"

namespace gclab {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Fault = SavedFileError::Fault;

/// Follows the indices that the charts do.
void lookAt(const Timeline& timeline) {
    const RunDescription& run = timeline.description();
    if (timeline.ending())
        summaryJson(timeline);
    GcLog::ofPauses(timeline, 0);
    usageColumns(timeline, {ModelTime{}, timeline.elapsed() + ModelTime{1}}, 50);
    for (const Ranked& node : hottestNodes(run, timeline.latest().nodeCounts))
        sourceOf(run, run.nodes.at(node.index));
    for (const Ranked& type : typesByBytes(timeline))
        wordsOf(run.types.at(type.index), 32);
    for (const MapStrip& strip : timeline.latest().map)
        for (const MapTile& tile : tilesOf(strip, 50))
            EXPECT_TRUE(tile.space < run.terms.spaces.size() && tile.pinnedType < run.types.size());
}

class BadFile : public SavedTest {
protected:
    static void expectRefusal(const std::string& file, Fault fault, const std::string& words) {
        try {
            openSavedFile(file);
            ADD_FAILURE() << "It opened, but should say: " << words;
        } catch (const SavedFileError& error) {
            EXPECT_EQ(error.fault, fault) << error.what();
            EXPECT_THAT(error.what(), testing::AllOf(HasSubstr(file), HasSubstr(words)));
        }
    }

    const std::string& zipped(const std::vector<saved::ZipEntry>& entries) const {
        AtomicFile file{path};
        saved::writeZip(entries, file);
        file.commit();
        return path;
    }

    /// With right checksums, so that only the reader's own checks stand in the way.
    const std::string& zipped(const std::string& text, const std::string& tables) const {
        return zipped({{"gclab-version", "1\n"}, {"contents.json", text}, {"tables.bin", tables}});
    }

    void expectRefusalOf(const std::string& pointer, const json& value, const std::string& words) const {
        SCOPED_TRACE(pointer);
        json changed = json::parse(contents.json);
        changed.at(json::json_pointer{pointer}) = value;
        expectRefusal(zipped(changed.dump(), contents.tables), Fault::Damaged, words);
    }

    /// Whether it opens. Any exception but Damage fails the test.
    static bool opensSafely(const saved::Contents& changed) {
        try {
            for (const SavedRun& run : saved::decode(changed, changed.tables.size()).runs)
                lookAt(*run.timeline);
            return true;
        } catch (const saved::Damage&) {
            return false;
        }
    }

    SavedFile good{
        .runs = {runOf(
            churning({{"stress", "on"}, {"rounds", "140"}, {"collector", "serial"}, {"heap", "2m"}}), 1)},
        .studies = {smallSweep()}};
    saved::Contents contents = saved::encode(good);
    std::mt19937_64 random{1};
};

TEST_F(BadFile, SaysWhenItIsNoSavedRun) {
    expectRefusal(folder.write("empty", ""), Fault::NotSaved, "it is empty");
    expectRefusal(folder.write("p.cs", churnSource), Fault::NotSaved, "is not a saved run");
    expectRefusal(zipped({{"notes.txt", "hello"}}), Fault::NotSaved, "is not a saved run");
    EXPECT_THAT([&] { openSavedFile(folder.path("missing")); },
                ThrowsMessage<FileError>(HasSubstr("No such file")));
    EXPECT_THAT([&] { openSavedFile(folder.path()); }, ThrowsMessage<FileError>(HasSubstr("directory")));
}

TEST_F(BadFile, SaysWhenItIsNewerWhateverElseItHolds) {
    expectRefusal(zipped({{"gclab-version", "4\n"}, {"other.bin", "?"}}), Fault::Newer, "format version 4");
    expectRefusal(zipped({{"gclab-version", "two"}}), Fault::Damaged, "version is no number");
    expectRefusal(zipped({{"gclab-version", "1\n"}}), Fault::Damaged, "contents.json is missing");
}

TEST_F(BadFile, SaysWhenItIsTruncated) {
    save(good, path);
    const std::string whole = folder.read("run.gclab");
    for (std::size_t size = 4; size < whole.size(); size += size < 100 || size + 400 > whole.size() ? 1 : 97)
        expectRefusal(folder.write("cut", whole.substr(0, size)), Fault::Truncated, "is truncated");
}

TEST_F(BadFile, NeverGivesOtherFiguresAfterABitFlips) {
    save(good, path);
    const std::string whole = folder.read("run.gclab");
    int refused = 0;
    for (int trial = 0; trial < 500; ++trial) {
        std::string bytes = whole;
        // Every second flip is among the archive's own records, at its two ends.
        const std::size_t at = trial % 2 == 0 ? random() : whole.size() - 300 + random() % 500;
        char& byte = bytes[at % whole.size()];
        byte = static_cast<char>(byte ^ (1 << random() % 8));
        try {
            const saved::Contents opened = saved::encode(openSavedFile(folder.write("flipped", bytes)));
            ASSERT_TRUE(opened.json == contents.json && opened.tables == contents.tables)
                << "trial " << trial;
        } catch (const SavedFileError& error) {
            ASSERT_NE(error.fault, Fault::Newer);
            ++refused;
        }
    }
    EXPECT_GT(refused, 250);
}

TEST_F(BadFile, IsRefusedOrSafeWhateverItsTablesHold) {
    ASSERT_FALSE(good.runs[0].timeline->pauses().folded().empty());
    int refused = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        saved::Contents changed = contents;
        changed.tables[random() % changed.tables.size()] = static_cast<char>(random());
        refused += opensSafely(changed) ? 0 : 1;
    }
    EXPECT_GT(refused, 100);
}

TEST_F(BadFile, IsRefusedOrSafeWhateverItsJsonHolds) {
    const json values = json::parse(R"([null, 0, 1, -1, 255, 4294967295, 4611686018427387903,
                                        18446744073709551615, 1e300, "", true, [], {}, [null], [{}]])");
    json whole = json::parse(contents.json);
    std::vector<json*> parts{&whole};
    for (std::size_t next = 0; next < parts.size(); ++next) {
        // A long list is more of the same.
        if (json& part = *parts[next]; part.is_object()) {
            for (json& inner : part)
                parts.push_back(&inner);
        } else if (part.is_array() && !part.empty()) {
            parts.push_back(&part.back());
        }
    }
    std::size_t refused = 0;
    for (json* part : parts) {
        json original = std::exchange(*part, values[random() % values.size()]);
        refused += opensSafely({whole.dump(), contents.tables}) ? 0 : 1;
        *part = std::move(original);
    }
    EXPECT_GT(refused, parts.size() / 2);
}

TEST_F(BadFile, NamesTheIndexThatIsOutOfRange) {
    const std::string run = "/runs/0/record/description";
    const json none = json::array();
    expectRefusalOf(run + "/terms/causes", none, "a pause has no known cause");
    expectRefusalOf(run + "/terms/spaces", none, "an unknown space");
    expectRefusalOf(run + "/terms/spaces", std::vector(maxSpaces + 1, json::object()), "too many spaces");
    expectRefusalOf(run + "/terms/phases", std::vector(maxPhases + 1, json::object()), "too many phases");
    expectRefusalOf(run + "/node_kinds", none, "a node is of no known kind");
    expectRefusalOf(run + "/methods", none, "a node is in no known method");
    expectRefusalOf(run + "/nodes", nullptr, "do not match its nodes");
    expectRefusalOf(run + "/files/0/text", "", "outside its source");
    expectRefusalOf(run + "/types", none, "do not match its types");
    expectRefusalOf(run + "/types/1/reference_size", 0, "an impossible size");
    expectRefusalOf("/runs/0/request/workload/parameter_spans/0/end", 9999, "outside its source");
    expectRefusalOf("/runs/0/record/elapsed", 1, "out of order");
    expectRefusalOf("/runs/0/record/durations", nullptr, "fewer durations than pauses");
    expectRefusalOf("/runs/0/record/ending/outcome", "bored", "'outcome' is impossible");
    expectRefusalOf("/runs/0/pauses/columns/2/value_names", {"sideways"}, "'reach' is impossible");
    expectRefusalOf("/runs/0/pauses/size", 1 << 30, "outside the file");
    expectRefusalOf("/studies/0/points", none, "do not match its sweep");
}

TEST_F(BadFile, IsRefusedIfItsPausesOverlap) {
    const auto timeline = std::make_shared<Timeline>(*good.runs[0].timeline);
    timeline->on(PauseEnded{timeline->pauses().at(timeline->pauses().count() - 1)});
    save({.runs = {{"", good.runs[0].request, timeline}}}, path);
    expectRefusal(path, Fault::Damaged, "its pauses are out of order");
}

TEST_F(BadFile, CannotAskForMemoryOutOfProportion) {
    json twice = json::parse(contents.json);
    twice["runs"].push_back(twice["runs"][0]);
    expectRefusal(zipped(twice.dump(), contents.tables), Fault::Damaged, "its tables overlap");

    // Each zero byte would be a bucket of some hundreds.
    const std::string zeros(4'000'000, '\0');
    json buckets = json::parse(contents.json);
    buckets["runs"][0]["record"] = {
        {"folded", {{"columns", {{{"name", "count"}}}}, {"offset", 0}, {"size", zeros.size()}}}};
    expectRefusal(zipped(buckets.dump(), zeros), Fault::Damaged, "far more than a file of its size");

    expectRefusal(zipped(std::string(1'000'000, '[') + std::string(1'000'000, ']'), ""), Fault::Damaged,
                  "impossible");
}

TEST_F(BadFile, IsNotUnpackedIfItClaimsToBeHuge) {
    save(good, path);
    std::string bytes = folder.read("run.gclab");
    // The top byte of the unpacked size, before the entry's name in its header and in the directory.
    bytes[bytes.find("tables.bin") - 5] = 0x7f;
    bytes[bytes.rfind("tables.bin") - 19] = 0x7f;
    expectRefusal(folder.write("huge", bytes), Fault::Damaged, "far larger than the file");
}

}  // namespace
}  // namespace gclab
