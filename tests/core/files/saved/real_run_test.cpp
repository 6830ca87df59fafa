#include <algorithm>
#include <random>

#include "core/files/saved/contents.h"
#include "tests/core/files/logs/parsing.h"
#include "tests/core/files/saved/saved_test.h"

namespace gclab {
namespace {

void expectRealRunKept(const Timeline& run) {
    const saved::Contents contents = saved::encode({.runs = {{.timeline = std::make_shared<Timeline>(run)}}});
    const SavedFile opened = saved::decode(contents, contents.tables.size());
    const Timeline& kept = *opened.runs.at(0).timeline;
    EXPECT_EQ(kept.pauses().totals(), run.pauses().totals());
    EXPECT_TRUE(std::ranges::equal(kept.stalls().spans(), run.stalls().spans()));
    EXPECT_EQ(kept.description().log->holds, run.description().log->holds);
    EXPECT_EQ(saved::encode(opened).tables, contents.tables);
}

TEST(SavedRealRun, IsKeptWhole) {
    for (const std::string& sample : hotSpotSamples) {
        SCOPED_TRACE(sample);
        expectRealRunKept(ParsedLog{sampleLog(sample)}.run());
    }
    expectRealRunKept(ParsedLog{sampleLog("mono-concurrent")}.run());
}

// A saved file is checked strictly as it opens, so this shows that nonsense in a log leaves the record sound.
TEST(SavedRealRun, OpensWhateverNumbersItsLogHad) {
    std::mt19937 random{1};
    for (const char* const sample : {"jdk10-g1-references", "jdk11-cms", "jdk17-zgc", "jdk25-g1", "mono"}) {
        for (int round = 0; round < 6; ++round) {
            std::string text = sampleLog(sample);
            for (int change = 0; change < 60; ++change) {
                const std::size_t digit = text.find_first_of("0123456789", random() % text.size());
                text.insert(std::min(digit, text.size()), std::to_string(random() >> (random() % 32)));
            }
            for (const Timeline& run : ParsedLog{text}.runs)
                expectRealRunKept(run);
        }
    }
}

}  // namespace
}  // namespace gclab
