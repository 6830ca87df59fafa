#include <algorithm>
#include <cctype>
#include <chrono>
#include <iterator>
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files/file_error.h"
#include "core/files/logs/log_limits.h"
#include "tests/core/files/logs/parsing.h"

namespace gclab::as_they_come_test {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Line = const std::string&;

const std::string young = "Pause Young (Allocation Failure) 9M->5M(32M) 2.000ms\n";

std::string withDecimalCommas(Line line) {
    std::string changed = line;
    for (std::size_t place = 1; place + 1 < line.size(); ++place) {
        if (line[place] == '.' && std::isdigit(line[place - 1]) != 0 && std::isdigit(line[place + 1]) != 0)
            changed[place] = ',';
    }
    return changed;
}

std::string inDockersJson(Line line) {
    return R"({"log":")" + replacing(replacing(line, "\"", "\\\""), ">", "\\u003e") +
           R"(\n","stream":"stdout"})";
}

/// The start of the line that is so far through the text.
std::size_t lineAt(const std::string& text, double fraction) {
    return text.rfind('\n', static_cast<std::size_t>(static_cast<double>(text.size()) * fraction)) + 1;
}

TEST(LogsAsTheyCome, GiveTheFiguresOfTheCleanLog) {
    const std::map<std::string, std::function<std::string(Line)>> changes{
        {"CRLF", [](Line line) { return line + '\r'; }},
        {"commas", withDecimalCommas},
        {"CRI", [](Line line) { return "2025-03-04T10:15:30.123456789Z stdout F " + line; }},
        {"kubectl", [](Line line) { return "[pod/shop/app] 2025-03-04T10:15:30.123456789Z " + line; }},
        {"compose", [](Line line) { return "\x1B[36mapp-1  |\x1B[0m " + line; }},
        {"compose 2", [](Line line) { return "\x1B[36mapp-1  | \x1B[0m" + line; }},
        {"journald", [](Line line) { return "Mar 04 10:15:30 host java[123]: " + line; }},
        {"docker", inDockersJson},
        {"mixed", [](Line line) { return "[INFO] Pause for 3ms\n\n[12:00:01] Heap of work\n" + line; }},
        {"doubled",
         [](Line line) { return line.find("Pause") == std::string::npos ? line : line + '\n' + line; }}};
    for (const std::string& sample : hotSpotSamples) {
        const std::string text = sampleLog(sample);
        const ParsedLog clean{text};
        for (const auto& [name, change] : changes) {
            SCOPED_TRACE(testing::Message{} << sample << ", " << name);
            const ParsedLog log{withEachLine(text, change)};
            EXPECT_EQ(log.runs.size(), 1);
            EXPECT_TRUE(log.pauses() == clean.pauses());
            EXPECT_EQ(log.run().stalls().totals(), clean.run().stalls().totals());
            EXPECT_EQ(log.run().elapsed(), clean.run().elapsed());
            EXPECT_EQ(log.lines(LineFate::NotUnderstood), 0);
        }
    }
}

TEST(LogsAsTheyCome, MayBeGluedToTheProgramsOutput) {
    for (const char* const sample : {"jdk17-g1", "jdk21-parallel", "mono"}) {
        const std::string text = sampleLog(sample);
        const ParsedLog glued{withEachLine(text, [](Line line) { return "working [##  ]..." + line; })};
        EXPECT_TRUE(glued.pauses() == ParsedLog{text}.pauses()) << sample;
    }
}

TEST(LogsAsTheyCome, MayArriveInAnyPiecesAndBeWatchedAsTheyGrow) {
    for (const char* const sample :
         {"jdk11-serial", "jdk11-serial-plain", "jdk11-cms", "jdk17-zgc", "mono"}) {
        const std::string text = sampleLog(sample);
        ParsedLog growing;
        for (std::size_t place = 0; place < text.size(); place += 37) {
            growing.parser.feed(std::string_view{text}.substr(place, 37));
            growing.parser.catchUp();
        }
        EXPECT_EQ(durationsOf(growing), durationsOf(ParsedLog{text})) << sample;
        EXPECT_EQ(growing.origin().maximumHeap, ParsedLog{text}.origin().maximumHeap) << sample;
        EXPECT_FALSE(growing.run().ending());
        growing.parser.finish();
        EXPECT_TRUE(growing.run().ending());
    }
}

TEST(LogsAsTheyCome, CountOverlappingTextOnce) {
    for (const std::string& sample : hotSpotSamples) {
        SCOPED_TRACE(sample);
        const std::string text = sampleLog(sample);
        const ParsedLog clean{text};
        for (const std::string& overlapping :
             {text + text, text.substr(0, lineAt(text, 0.7)) + text.substr(lineAt(text, 0.4))}) {
            const ParsedLog log{overlapping};
            EXPECT_EQ(log.runs.size(), 1);
            EXPECT_EQ(durationsOf(log), durationsOf(clean));
            EXPECT_GT(log.lines(LineFate::Repeated), 0);
        }
    }
}

TEST(LogsAsTheyCome, MayHoldSeveralRuns) {
    std::string all;
    std::vector<Pause> pauses;
    for (const std::string& sample : hotSpotSamples) {
        all += sampleLog(sample);
        std::ranges::copy(ParsedLog{sampleLog(sample)}.pauses(), std::back_inserter(pauses));
    }
    const ParsedLog log{all};
    EXPECT_EQ(log.runs.size(), hotSpotSamples.size());
    EXPECT_TRUE(log.pauses() == pauses);

    const ParsedLog idle{"[0.003s] Using Serial\n[0.004s] Using G1\n"};
    EXPECT_EQ(idle.runs.size(), 2);
    const ParsedLog headless{"GC(7) " + young + "GC(8) " + young + "GC(2) " + young};
    EXPECT_EQ(headless.runs.size(), 2);
    const ParsedLog alike{"Using Serial\nGC(0) Pause Full (System.gc()) 1M->1M(9M) 1.0ms\nGC(1) " + young +
                          "Using Serial\nGC(0) Pause Full (System.gc()) 1M->1M(9M) 1.1ms\nGC(1) " + young};
    EXPECT_EQ(alike.pauses().size(), 4) << "two runs may log the same line by chance";
}

TEST(LogsAsTheyCome, MayBeCutAnywhere) {
    const std::string text = sampleLog("jdk17-g1-plain");
    for (std::size_t cut = text.find("GC(1)"); cut < text.find("GC(3)"); ++cut) {
        const std::string head = text.substr(0, cut);
        const std::string tail = text.substr(cut);
        const ParsedLog before{head};
        const ParsedLog after{tail};
        const std::size_t lost = 11 - before.pauses().size() - after.pauses().size();
        const std::size_t lineEnd = text.find('\n', cut);
        const bool cutsPause = text.rfind("GC(", cut - 1) > text.rfind('\n', cut - 1) && cut < lineEnd;
        EXPECT_EQ(lost, cutsPause ? 1 : 0) << cut;
        EXPECT_GE(before.parser.account().doubtful + after.parser.account().doubtful, lost) << cut;
    }
    const ParsedLog killed{"[0.1s][gc] GC(0) " + young + "[0.2s][gc] GC(1) Pause Yo[0.003s][gc] Using G1\n"};
    EXPECT_EQ(killed.runs.size(), 2);
    EXPECT_EQ(killed.origin().doubtfulLines, 1);
}

TEST(LogsAsTheyCome, KeepTimeByAnyClock) {
    for (const auto& [start, later] : std::vector<std::pair<std::string, std::string>>{
             {"[0.000s]", "[1.500s]"},
             {"[0ms]", "[1500ms]"},
             {"[1741079730000ms]", "[1741079731500ms]"},
             {"[365000000000ns]", "[366500000000ns]"},
             {"[365000000000ns][0ns]", "[366500000000ns][1500000000ns]"},
             {"[2025-03-30T01:59:59.000+0100][host][77]", "[2025-03-30T03:00:00.500+0200][host][77]"},
             {"[2024-12-31T23:59:59.000-0330]", "[2025-01-01T00:00:00.500-0330]"}}) {
        const ParsedLog log{fmt::format("{} Using Serial\n{} GC(0) {}", start, later, young)};
        EXPECT_EQ(log.pause(0).end(), 1500ms) << later;
    }
    const ParsedLog dated{"[2025-03-04T10:15:30.984+0100][0.004s] Using Serial\n"};
    EXPECT_EQ(dated.origin().dateMilliseconds, 1'741'079'730'980);
}

TEST(LogsAsTheyCome, MayCoverMonths) {
    const ParsedLog log{"[20000000.000s] GC(5) " + young + "[21000000.000s] GC(6) " + young +
                        "[30000000.000s] GC(7) " + young};
    ASSERT_EQ(log.runs.size(), 2);
    EXPECT_EQ(log.pause(1).start, 1'000'000s);
    EXPECT_EQ(log.pauses().size(), 3);
}

TEST(LogsAsTheyCome, HaveALimitOnTheirRuns) {
    struct Deaf : Listener {
        void on(const Event& /*event*/) override {}
    } deaf;
    const auto readRuns = [&deaf](std::size_t count) {
        LogParser parser{"gc.log", [&deaf]() -> Listener& { return deaf; }};
        for (std::size_t run = 0; run < count; ++run)
            parser.feed("[" + std::to_string(run) + "ms] Using Serial\n");
        parser.finish();
    };
    EXPECT_NO_THROW(readRuns(mostLoggedRuns));
    EXPECT_THAT([&] { readRuns(mostLoggedRuns + 1); }, ThrowsMessage<FileError>(HasSubstr("too many runs")));
}

TEST(LineAccount, SaysWhetherATotalCouldChange) {
    const ParsedLog log{
        "[0.0s][info][gc] Using Serial\n"
        "[0.1s][info][gc] Something new\n"
        "[0.1s][info][gc,metaspace] Narrow klass base: 0\n"
        "hello\n"
        "[0.2s][info][gc] GC(0) Pause Young (Allocation Failure) 9M->5M(32M) soon\n"
        "[0.3s][warning][] 12 messages dropped due to async logging\n"
        "I saw GC(9) " +
        young + "[0.4s][info][gc] GC(1) Pause Novel 1.000ms\n"};
    const LineAccount& account = log.parser.account();
    EXPECT_THAT(durationsOf(log), ElementsAre(1ms));
    EXPECT_EQ(
        account.summary(),
        "8 lines: 2 understood, 1 of detail that no figure needs, 1 not the collector's, 4 not understood. "
        "3 of those could change a total.");
    EXPECT_EQ(account.examples.front().line, 5);
    EXPECT_EQ(account.examples.back().text, "[0.1s][info][gc] Something new");
    EXPECT_EQ(log.origin().doubtfulLines, 3);
}

TEST(LogRefusal, SaysWhatTheTextIsAndWhichFlagToUse) {
    for (const auto& [text, identity] : std::vector<std::pair<std::string, std::string>>{
             {sampleLog("jdk8"), "JDK 8"},
             {"[GC 10240K->4232K(39424K), 0.0015486 secs]\n", "JDK 8"},
             {"<?xml version=\"1.0\" ?>\n<verbosegc>\n", "OpenJ9"},
             {"[0.013s][info][class,load] java.lang.Object\n", "has no collection"},
             {"Pause for thought\n[1] Using G1 is easy\n", "not a GC log"},
             {"\n", "empty"}}) {
        const std::string& refused = text;
        EXPECT_THAT([&] { const ParsedLog log{refused}; },
                    ThrowsMessage<FileError>(
                        AllOf(HasSubstr("gc.log is"), HasSubstr(identity), HasSubstr("-Xlog:gc"))));
    }
}

TEST(LogBeginning, IsTheFirstTimeAndNumber) {
    const LogBeginning first = beginningOf(sampleLog("jdk17-g1"));
    EXPECT_TRUE(first.startsRun);
    EXPECT_EQ(first.id, 0);
    const LogBeginning later = beginningOf("ms\n[1741079730984ms][2.5s][gc] GC(41) " + young);
    EXPECT_FALSE(later.startsRun);
    EXPECT_EQ(later.id, 41);
    EXPECT_EQ(later.uptimeNanoseconds, 2'500'000'000);
    EXPECT_EQ(later.dateNanoseconds, 1'741'079'730'984'000'000);
}

}  // namespace gclab::as_they_come_test
