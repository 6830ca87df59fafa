#include <fstream>
#include <sstream>
#include <string>

#include <gmock/gmock.h>

#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

std::string projectFile(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream{GCLAB_SOURCE_DIR "/" + path}.rdbuf();
    return text.str();
}

const std::string ringOfArrays = programWith(
    "var ring = new int[500][]; long sum = 0;"
    "for (int i = 0; i < 20000; i++) { ring[i % 500] = new int[] {i, i}; sum += ring[i / 2 % 500][1] - i; }"
    "var weak = new WeakReference(new object()); GC.Collect();"
    "Console.WriteLine(ring[499][0] + \" \" + weak.IsAlive);");

Recording pacedRun(const std::string& growth) {
    RunRequest request =
        requestFor(ringOfArrays, {{"collector", "paced"}, {"heap", "1m"}, {"growth", growth}});
    request.verify = true;
    return recordingOf(request);
}

TEST(AddingACollector, TheGuideShowsTheFileThatIsTested) {
    EXPECT_THAT(projectFile("docs/adding-a-collector.md"),
                testing::HasSubstr("```cpp\n" + projectFile("tests/guide/paced.cpp") + "```\n"));
}

TEST(AddingACollector, TheExampleRunsAProgramAndPassesTheVerifier) {
    const Recording run = pacedRun("100");
    EXPECT_EQ(run.ending()->outcome, Outcome::Finished) << run.ending()->message;
    EXPECT_EQ(run.printed, "19999 False\n");
}

TEST(AddingACollector, MoreGrowthMeansFewerCollections) {
    const auto often = static_cast<double>(pacedRun("100").pauses().count());
    const auto seldom = static_cast<double>(pacedRun("400").pauses().count());
    EXPECT_NEAR(often / seldom, 4, 1);
}

}  // namespace
}  // namespace gclab
