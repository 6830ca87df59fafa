#include <algorithm>
#include <cstddef>
#include <iterator>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "tests/core/files/logs/parsing.h"

namespace gclab::shared_output_test {

using Line = const std::string&;

std::string prefixed(const std::string& text, const std::string& prefix) {
    return withEachLine(text, [&prefix](Line line) { return prefix + line; });
}

/// A line of each in turn.
std::string interleaved(const std::string& one, const std::string& other) {
    std::istringstream others{other};
    const std::string text = withEachLine(one, [&others](Line line) {
        std::string next;
        return std::getline(others, next) ? line + '\n' + next : line;
    });
    return text + std::string{std::istreambuf_iterator<char>{others}, {}};
}

TEST(SharedOutput, OfSeveralJvmsIsSortedIntoTheirRuns) {
    const std::string first = sampleLog("jdk17-g1");
    const ParsedLog firstAlone{first};
    for (const auto& [one, other] : std::vector<std::pair<std::string, std::string>>{
             {"web-1  | ", "web-2  | "},
             {"\x1B[36mweb_1  |\x1B[0m ", "\x1B[33mdb_1   |\x1B[0m "},
             {"[pod/web-a/app] ", "[pod/web-b/app] "},
             {"Mar 04 10:15:30 host java[12]: ", "Mar 04 10:15:30 host java[13]: "}}) {
        for (const std::string& sample : hotSpotSamples) {
            SCOPED_TRACE(other + sample);
            const std::string second = sampleLog(sample);
            const ParsedLog log{interleaved(prefixed(first, one), prefixed(second, other))};
            EXPECT_EQ(log.runs.size(), 2);
            const ParsedLog secondAlone{second};
            std::vector<Pause> pauses = firstAlone.pauses();
            std::ranges::copy(secondAlone.pauses(), std::back_inserter(pauses));
            EXPECT_TRUE(log.pauses() == pauses);
            EXPECT_EQ(log.run().elapsed(), firstAlone.run().elapsed());
            EXPECT_EQ(log.runs.back().elapsed(), secondAlone.run().elapsed());
        }
    }
}

TEST(SharedOutput, OfOneJvmIsOneRunWhateverElseChanges) {
    const std::string text = sampleLog("jdk17-g1-plain");
    const ParsedLog clean{text};
    std::size_t count = 0;
    const auto stamp = [&count] { return "2025-03-04T10:15:30." + std::to_string(++count) + "Z "; };
    const auto stream = [&count] { return std::string{++count % 2 == 0 ? "stdout" : "stderr"}; };
    const std::vector<std::string> changes{
        withEachLine(text, [&](Line line) { return "web-1  | " + stamp() + line; }),
        withEachLine(text, [&](Line line) { return stamp() + "| " + line; }),
        withEachLine(text, [&](Line line) { return stream() + " | " + line; }),
        withEachLine(text, [&](Line line) { return "db-1  | [INFO] " + stamp() + "\nweb-1  | " + line; }),
        prefixed(text, "web-1  | ").substr(1)};
    for (const std::string& changed : changes) {
        const ParsedLog log{changed};
        EXPECT_EQ(log.runs.size(), 1) << changed;
        EXPECT_TRUE(log.pauses() == clean.pauses()) << changed;
    }
}

TEST(SharedOutput, IsJoinedWhereAContainerStoredALineInParts) {
    const std::string time = "2025-03-04T10:15:30.123456789Z ";
    const auto inParts = [&time](Line line) {
        const std::size_t third = line.size() / 3;
        return time + "stdout P " + line.substr(0, third) + '\n' + time + "stderr F other\n" + time +
               "stdout P " + line.substr(third, third) + "\r\n" + time + "stdout F " + line.substr(2 * third);
    };
    for (const char* const sample : {"jdk17-g1", "jdk17-g1-bare", "mono"}) {
        const std::string text = sampleLog(sample);
        const ParsedLog clean{text};
        const ParsedLog log{withEachLine(text, inParts)};
        EXPECT_TRUE(log.pauses() == clean.pauses()) << sample;
        EXPECT_EQ(log.lines(LineFate::NotUnderstood), 0) << sample;
        EXPECT_EQ(log.parser.account().total(), 4 * clean.parser.account().total()) << sample;
    }
    const ParsedLog cut{time + "stdout F [0.0s][gc] Using G1\n" + time +
                        "stdout P [0.1s][gc] GC(0) Pause Yo\n"};
    EXPECT_EQ(cut.parser.account().doubtful, 1);
}

}  // namespace gclab::shared_output_test
