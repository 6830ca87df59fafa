#include <QJsonArray>
#include <algorithm>
#include <filesystem>

#include "tests/app/command_line_fixture.h"
#include "tests/core/files/logs/reading/made_up_log.h"

namespace gclab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class LogCommands : public CommandLine {
protected:
    double pausesField(const char* name) const { return summary()["pauses"].toObject()[name].toDouble(); }

    const MadeUpLog made;
};

TEST_F(LogCommands, InspectGivesWhatALogTellsAndAccountsForItsLines) {
    folder.write("gc.log.0", made.whole(4) + "Listening on port 80\n");
    folder.write("gc.log", made.pauses(4, 10));
    const Result result = gclab({"inspect", "gc.log", "gc.log.0", "--json", "run.json"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
    EXPECT_THAT(result.out,
                AllOf(HasSubstr("gc.log: HotSpot under serial"), HasSubstr("10, 55 ms in all"),
                      HasSubstr("2 files, 12 lines"), HasSubstr("-Xlog:gc*"), Not(HasSubstr("model"))));
    EXPECT_EQ(pausesField("total_ms"), 55);
    EXPECT_EQ(summary()["elapsed_ms"], 10'000);
    EXPECT_EQ(summary()["lines"].toObject()["foreign"], 1);
    for (const char* field : {"outcome", "nodes", "pins", "host", "runs"})
        EXPECT_FALSE(summary().contains(field)) << field;
    EXPECT_THAT(gclab({"inspect", "gc.log"}).err, HasSubstr("To read them all, give gc.log*"));
}

TEST_F(LogCommands, InspectReadsTheStandardInputAndInventsNoClock) {
    start({"inspect", "-", "--json", "run.json"});
    process.write(MadeUpLog{.withUptime = false}.whole(3).c_str());
    process.closeWriteChannel();
    EXPECT_EQ(finish().status, 0);
    EXPECT_EQ(pausesField("count"), 3);
    EXPECT_FALSE(summary().contains("elapsed_ms") || summary().contains("throughput"));
    EXPECT_TRUE(summary()["not_logged"].toObject().contains("times"));
}

TEST_F(LogCommands, SeveralRunsAreSummedOrPicked) {
    folder.write("gc.log", made.whole(4) + MadeUpLog{.millisecondsApart = 500}.whole(10));
    EXPECT_THAT(gclab({"inspect", "gc.log", "--json", "run.json"}).out, HasSubstr("holds 2 runs"));
    EXPECT_EQ(pausesField("count"), 14);
    EXPECT_EQ(pausesField("total_ms"), 65);
    EXPECT_EQ(summary()["runs"].toArray().size(), 2);
    gclab({"inspect", "gc.log", "--run", "1", "--json", "run.json"});
    EXPECT_EQ(pausesField("count"), 4);
    EXPECT_THAT(gclab({"inspect", "gc.log", "--run", "3"}).err, HasSubstr("There is no run '3'"));

    EXPECT_THAT(gclab({"export", "gc.log", "--chart", "pauses", "-o", "a.csv"}).err,
                HasSubstr("holds 2 runs"));
    EXPECT_EQ(gclab({"export", "gc.log", "--run", "2", "--chart", "pauses", "-o", "a.csv"}).status, 0);
    EXPECT_EQ(std::ranges::count(folder.read("a.csv"), '\n'), 11);
}

TEST_F(LogCommands, ALogOfWeeksIsToldInHoursAndExportedToItsEnd) {
    folder.write(
        "gc.log",
        made.whole(2) +
            "[3888000.000s][info][gc] GC(2) Pause Young (Allocation Failure) 19M->4M(61M) 3.000ms\n");
    EXPECT_THAT(gclab({"inspect", "gc.log"}).out, HasSubstr("1080 h"));
    EXPECT_EQ(gclab({"export", "gc.log", "--from", "1050h", "--chart", "pauses", "-o", "a.csv"}).status, 0);
    EXPECT_EQ(std::ranges::count(folder.read("a.csv"), '\n'), 2);
}

TEST_F(LogCommands, ASavedLogKeepsItsFigures) {
    folder.write("gc.log", made.whole(4));
    const Result first = gclab({"inspect", "gc.log", "--save", "real.gclab"});
    const Result again = gclab({"inspect", "real.gclab", "--json", "run.json"});
    EXPECT_THAT(again.out, HasSubstr("4, 10 ms in all"));
    EXPECT_THAT(first.out, testing::StartsWith(again.out));
    EXPECT_EQ(pausesField("total_ms"), 10);
    EXPECT_FALSE(summary().contains("host"));
}

TEST_F(LogCommands, RefusalsWriteNothing) {
    folder.write("notes.txt", "Nothing to see.\n");
    folder.write("gc.log", made.whole(2));
    const Result result = gclab({"inspect", "notes.txt", "--json", "run.json"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("notes.txt"), HasSubstr("-Xlog:gc")));
    EXPECT_FALSE(std::filesystem::exists(folder.path("run.json")));
    EXPECT_THAT(gclab({"inspect", "gc.log", "--json", "gc.log"}).err, HasSubstr("would be overwritten"));
    EXPECT_THAT(gclab({"inspect", "gc.log", "a.gclab"}).err, HasSubstr("one saved file, or"));
    EXPECT_THAT(gclab({"export", "gc.log", "--chart", "retained", "-o", "a.png"}).err,
                HasSubstr("no program"));
}

TEST_F(CommandLine, NamesALogInAZipAsItWasNamed) {
    // Its one file, "é.log", holds "Using G1", and is flagged as having a name in UTF-8.
    const QByteArray zip = QByteArray::fromBase64(
        "UEsDBBQAAAgAANl2Il5ykL4ICQAAAAkAAAAGAAAAw6kubG9nVXNpbmcgRzEKUEsBAhQDFAAACAAA2XYiXnKQvggJAA"
        "AACQAAAAYAAAAAAAAAAAAAAIABAAAAAMOpLmxvZ1BLBQYAAAAAAQABADQAAAAtAAAAAAA=");
    folder.write("logs.zip", zip.toStdString());
    EXPECT_THAT(gclab({"inspect", "logs.zip"}).out, testing::StartsWith("é.log: "));
}

}  // namespace
}  // namespace gclab
