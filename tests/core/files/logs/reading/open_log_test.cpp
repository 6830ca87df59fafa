#include "core/files/logs/open_log.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <thread>

#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "core/files/logs/input_kind.h"
#include "core/files/logs/log_limits.h"
#include "core/files/logs/log_paths.h"
#include "core/files/logs/log_totals.h"
#include "core/files/logs/text_feed.h"
#include "tests/core/files/logs/reading/reading_test.h"

namespace gclab {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using namespace std::chrono_literals;
using Paths = std::vector<std::string>;
using Members = std::vector<std::pair<std::string, std::string>>;

std::string packed(int format, int filter, const Members& members) {
    std::string bytes(1 << 20, '\0');
    std::size_t size = 0;
    archive* writer = archive_write_new();
    archive_write_set_format(writer, format);
    archive_write_add_filter(writer, filter);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
    for (const auto& [name, contents] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, std::ssize(contents));
        archive_write_header(writer, entry);
        archive_write_data(writer, contents.data(), contents.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.substr(0, size);
}

std::string compressed(const std::string& text, int filter = ARCHIVE_FILTER_GZIP) {
    return packed(ARCHIVE_FORMAT_RAW, filter, {{"log", text}});
}

std::string zipped(const Members& members) {
    return packed(ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, members);
}

class OpenLog : public testing::Test {
protected:
    static Paths runsIn(const Paths& paths) {
        Paths figures;
        const OpenedLog log = openLog(paths).value();
        for (const LoggedRun& run : log.runs)
            figures.push_back(figuresOf(*run.timeline));
        return figures;
    }

    static std::string refusalOf(const Paths& paths) {
        try {
            openLog(paths);
        } catch (const FileError& error) {
            return error.what();
        }
        return "it opened";
    }

    std::string writeAged(const std::string& name, const std::string& text, std::chrono::seconds age) const {
        std::string path = folder.write(name, text);
        std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - age);
        return path;
    }

    ScratchFolder folder;
    const MadeUpLog log;
};

TEST_F(OpenLog, GivesTheSameFiguresHoweverItIsPackedOrEncoded) {
    const std::string text = log.whole(900) + std::string(200'000, 'x') + '\n' + log.pauses(900, 950);
    const QString pasted = QString::fromStdString(text).replace(' ', QChar::Nbsp);
    const std::string marked = "\xef\xbb\xbf" + text;
    const Members forms{
        {"plain", text},
        {"no last line end", text.substr(0, text.size() - 1)},
        {"UTF-8 with a mark", marked},
        {"carriage returns", QString::fromStdString(text).replace('\n', '\r').toStdString()},
        {"no-break spaces", pasted.toStdString()},
        {"no-break spaces in Windows-1252", pasted.toLatin1().toStdString()},
        {"no-break spaces in UTF-16", encodedAs(QStringConverter::Utf16LE, pasted.toStdString())},
        {"UTF-16LE", encodedAs(QStringConverter::Utf16LE, marked)},
        {"UTF-16BE", encodedAs(QStringConverter::Utf16BE, marked)},
        {"UTF-16BE with no mark", encodedAs(QStringConverter::Utf16BE, text)},
        {"UTF-32", encodedAs(QStringConverter::Utf32LE, marked)},
        {"after a hole", std::string(300'000, '\0') + text},
        {"before a hole", text + std::string(4096, '\0')},
        {"gzip", compressed(text)},
        {"two gzips", compressed(text.substr(0, 777)) + compressed(text.substr(777))},
        {"padded gzip", compressed(text) + std::string(512, '\0')},
        {"gzip of UTF-16", compressed(encodedAs(QStringConverter::Utf16LE, marked))},
        {"bzip2", compressed(text, ARCHIVE_FILTER_BZIP2)},
        {"xz", compressed(text, ARCHIVE_FILTER_XZ)},
        {"zstd", compressed(text, ARCHIVE_FILTER_ZSTD)},
        {"zip", zipped({{"gc.log", text}})},
        {"gzip in a zip", zipped({{"gc.log.gz", compressed(text)}})},
        {"tar", packed(ARCHIVE_FORMAT_TAR, ARCHIVE_FILTER_NONE, {{"gc.log", text}})}};
    for (const auto& [name, bytes] : forms)
        EXPECT_THAT(runsIn({folder.write(name, bytes)}), ElementsAre(MadeUpLog::figures(950))) << name;
}

TEST(LogDecoder, ReplacesNoBreakSpacesAndNothingElseWhereverTheTextIsCut) {
    const std::string_view text = "1\u00a0\u00a02 \u00e0 \u00b5s\u00a0\u2020\n";
    for (std::size_t cut = 0; cut <= text.size(); ++cut) {
        LogDecoder decoder{text};
        std::string decoded{decoder.decode(text.substr(0, cut))};
        decoded += decoder.decode(text.substr(cut));
        EXPECT_EQ(decoded, "1  2 \u00e0 \u00b5s \u2020\n") << cut;
    }
}

TEST_F(OpenLog, OrdersARotatedSetByItsContents) {
    for (const MadeUpLog form : {MadeUpLog{}, MadeUpLog{.withUptime = false}}) {
        const Paths written{
            writeAged("gc.log.2", form.whole(10), 0s), writeAged("gc.log.0", form.pauses(10, 20), 60s),
            writeAged("gc.log.1", form.pauses(20, 21), 9s), writeAged("gc.log", form.pauses(21, 30), 99s)};
        Paths given = written;
        std::ranges::sort(given);
        do {
            const OpenedLog opened = openLog(given).value();
            ASSERT_EQ(opened.files, written);
            ASSERT_EQ(opened.runs.size(), 1);
            EXPECT_EQ(figuresOf(*opened.runs.front().timeline), MadeUpLog::figures(30));
            EXPECT_THAT(opened.notes, IsEmpty());
        } while (std::ranges::next_permutation(given).found);
    }
}

TEST_F(OpenLog, KeepsApartTheRunsOfOneSet) {
    const MadeUpLog later{.millisecondsApart = 700};
    writeAged("gc.log.3", log.whole(10), 400s);
    writeAged("gc.log.4", log.pauses(10, 20), 300s);
    writeAged("gc.log.0", later.whole(10), 200s);
    writeAged("gc.log", later.pauses(10, 25), 100s);
    const OpenedLog opened = openLog({folder.path()}).value();
    EXPECT_EQ(opened.files, (Paths{folder.path("gc.log.3"), folder.path("gc.log.4"), folder.path("gc.log.0"),
                                   folder.path("gc.log")}));
    EXPECT_THAT(runsIn({folder.path()}), ElementsAre(MadeUpLog::figures(20), MadeUpLog::figures(25)));
    EXPECT_EQ(opened.runs.back().name, "gc.log, run 2");

    std::filesystem::remove(folder.path("gc.log.3"));
    EXPECT_THAT(runsIn({folder.path()}), ElementsAre("10 in 155 ms", MadeUpLog::figures(25)));
}

TEST_F(OpenLog, NamesRunsByTheirFoldersIfTheirFilesAreAlike) {
    for (const char* name : {"before", "after"})
        std::filesystem::create_directory(folder.path(name));
    const OpenedLog opened =
        openLog({writeAged("after/gc.log", MadeUpLog{.millisecondsApart = 700}.whole(3), 0s),
                 writeAged("before/gc.log.0", log.whole(2), 60s)})
            .value();
    ASSERT_EQ(opened.runs.size(), 2);
    EXPECT_EQ(opened.runs[0].name, "before/gc.log");
    EXPECT_EQ(opened.runs[1].name, "after/gc.log");
}

TEST_F(OpenLog, ReadsASetFromAnArchiveAndLeavesOutWhatIsNoText) {
    const Members set{{"logs/gc.log", log.pauses(20, 30)},
                      {"logs/heap.hprof", std::string{"JAVA PROFILE\0\0\0\1", 16}},
                      {"logs/gc.log.1.gz", compressed(log.pauses(10, 20))},
                      {"__MACOSX/logs/._gc.log", std::string{"\0\5", 2}},
                      {"logs/gc.log.2", encodedAs(QStringConverter::Utf16LE, log.whole(10))}};
    for (const std::string& bytes : {zipped(set), packed(ARCHIVE_FORMAT_TAR, ARCHIVE_FILTER_GZIP, set)}) {
        const std::string path = folder.write("all", bytes);
        EXPECT_THAT(runsIn({path}), ElementsAre(MadeUpLog::figures(30)));
        const OpenedLog opened = openLog({path}).value();
        EXPECT_EQ(opened.files.front(), path + "/logs/gc.log.2");
        EXPECT_THAT(opened.notes, ElementsAre(HasSubstr("heap.hprof' is left out")));
    }
}

TEST_F(OpenLog, ReadsCopiesOnceAndNotesAMissingFile) {
    const std::string first = folder.write("gc.log.0", log.whole(10));
    const OpenedLog opened = openLog({first, first, folder.write("copy.gz", compressed(log.whole(10))),
                                      folder.write("earlier", log.whole(4)), folder.write("empty", ""),
                                      folder.write("gc.log", log.pauses(20, 22))})
                                 .value();
    ASSERT_EQ(opened.runs.size(), 1);
    EXPECT_EQ(figuresOf(*opened.runs.front().timeline), "12 in 98 ms");
    EXPECT_THAT(opened.notes,
                UnorderedElementsAre(HasSubstr("given twice"), HasSubstr("copy.gz' is left out"),
                                     HasSubstr("earlier' is left out"),
                                     AllOf(HasSubstr("ends at GC(9)"), HasSubstr("at GC(20)"))));
}

TEST_F(OpenLog, JoinsALineThatIsSplitBetweenFiles) {
    const std::string text = log.whole(20);
    for (std::size_t cut = log.whole(9).size(); cut <= log.whole(10).size(); ++cut)
        EXPECT_THAT(runsIn({folder.write("b", text.substr(cut)), folder.write("a", text.substr(0, cut))}),
                    ElementsAre(MadeUpLog::figures(20)))
            << text.substr(cut, 80);
}

TEST_F(OpenLog, ReadsAPipeAndStopsWaitingWhenAsked) {
    const std::string pipe = folder.path("pipe");
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    {
        const std::jthread writer{[&] { folder.write("pipe", compressed(log.whole(10))); }};
        EXPECT_THAT(runsIn({folder.write("gc.log", log.pauses(10, 12)), pipe}),
                    ElementsAre(MadeUpLog::figures(12)));
    }
    const std::stop_source stop;
    EXPECT_FALSE(openLog({pipe}, {[&](const LogProgress&) { stop.request_stop(); }, stop.get_token()}));
}

TEST_F(OpenLog, ReportsProgressAndStops) {
    const std::string text = log.whole(5) + std::string(1 << 20, '\n');
    const std::string path = folder.write("gc.log", text);
    LogProgress last;
    EXPECT_TRUE(openLog({path}, {[&](const LogProgress& progress) { last = progress; }}));
    EXPECT_EQ(last.bytesDone, text.size());
    EXPECT_EQ(last.bytesInAll, text.size());

    const std::stop_source stop;
    const auto stopAtOnce = [&](const LogProgress& progress) {
        last = progress;
        stop.request_stop();
    };
    EXPECT_FALSE(openLog({path}, {stopAtOnce, stop.get_token()}));
    EXPECT_LT(last.bytesDone, text.size() / 2);
}

TEST_F(OpenLog, SaysWhatIsWrongWithAFile) {
    const std::string gzip = compressed(log.whole(500));
    const std::string zip = zipped({{"a", log.whole(500)}, {"b", log.pauses(500, 600)}});
    const auto flipped = [](std::string bytes, std::size_t place) {
        bytes[place] ^= 1;
        return bytes;
    };
    const Members cases{{"is empty", ""},
                        {"binary file", std::string{"\177ELF\2\1\1\0\0\0", 10}},
                        {"binary file", std::string(5000, '\0')},
                        {"binary file", compressed(std::string(5000, '\0'))},
                        {"is truncated", gzip.substr(0, gzip.size() / 2)},
                        {"is truncated", gzip.substr(0, gzip.size() - 1)},
                        {"is damaged: incorrect data check", flipped(gzip, gzip.size() - 6)},
                        {"is truncated or damaged", zip.substr(0, zip.size() / 2)},
                        {"is truncated or damaged", flipped(zip, 500)}};
    for (const auto& [words, bytes] : cases)
        EXPECT_THAT(refusalOf({folder.write("gc.log", bytes)}), AllOf(HasSubstr("gc.log"), HasSubstr(words)));
    EXPECT_THAT(refusalOf({folder.path("none.log")}), HasSubstr("none.log': No such file"));
}

TEST_F(OpenLog, RefusesATarArchiveThatStopsBetweenTwoFiles) {
    const std::string tar = packed(ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_NONE,
                                   {{"first", log.whole(3)}, {"second", log.pauses(3, 6)}});
    EXPECT_THAT(runsIn({folder.write("whole.tar", tar)}), ElementsAre(MadeUpLog::figures(6)));
    EXPECT_THAT(refusalOf({folder.write("cut.tar", tar.substr(0, tar.find("second")))}),
                HasSubstr("is truncated"));
}

TEST_F(OpenLog, ReadsZstdThatBeginsWithAFrameToSkip) {
    const std::string frame{"P*M\x18\4\0\0\0skip", 12};
    EXPECT_THAT(runsIn({folder.write("gc.zst", frame + compressed(log.whole(3), ARCHIVE_FILTER_ZSTD))}),
                ElementsAre(MadeUpLog::figures(3)));
}

TEST_F(OpenLog, LimitsALine) {
    const std::string longest = log.whole(3) + std::string(longestLogLine.count(), 'x');
    EXPECT_THAT(runsIn({folder.write("gc.log", longest + '\n')}), ElementsAre(MadeUpLog::figures(3)));
    EXPECT_THAT(refusalOf({folder.write("gc.log", longest + "x\n")}), HasSubstr("limit of 16 MiB"));
}

TEST_F(OpenLog, LimitsWhatAnArchiveUnpacksTo) {
    const std::string mebibyte = compressed(std::string((1 << 20) - 1, 'x') + '\n');
    std::string bytes = compressed(log.whole(3));
    for (int count = 0; count < 15; ++count)
        bytes += mebibyte;
    EXPECT_THAT(runsIn({folder.write("gc.log.gz", bytes)}), ElementsAre(MadeUpLog::figures(3)));
    for (int count = 0; count < 5000; ++count)
        bytes += mebibyte;
    EXPECT_THAT(refusalOf({folder.write("gc.log.gz", bytes)}), HasSubstr("unpacks to far more"));
}

TEST_F(OpenLog, LimitsTheNumberOfFiles) {
    Members members;
    for (int id = 0; id < static_cast<int>(mostLogFiles); ++id)
        members.emplace_back(std::to_string(id), (id == 0 ? log.start() : "") + log.pauses(id, id + 1));
    EXPECT_THAT(runsIn({folder.write("all.zip", zipped(members))}), ElementsAre(MadeUpLog::figures(1001)));
    members.emplace_back("more", log.pauses(2000, 2001));
    EXPECT_THAT(refusalOf({folder.write("all.zip", zipped(members))}), HasSubstr("the limit is 1,001"));
}

TEST_F(OpenLog, TellsALogFromASourceAndASavedFile) {
    EXPECT_EQ(inputKindOf(folder.write("out.txt", "Starting\n" + log.whole(2))), InputKind::Log);
    EXPECT_EQ(inputKindOf(folder.write("packed", compressed(log.whole(2)))), InputKind::Log);
    EXPECT_EQ(inputKindOf(folder.path("missing.log.1")), InputKind::Log);
    EXPECT_EQ(inputKindOf(folder.path()), InputKind::Log);
    EXPECT_EQ(inputKindOf(folder.write("p.txt", "class P { static void Main() {} }")), InputKind::Source);
    EXPECT_EQ(inputKindOf(folder.write("My.Logger.cs", "/*\n" + log.whole(2) + "*/")), InputKind::Source);
    EXPECT_EQ(inputKindOf("cementing"), InputKind::Source);
    std::filesystem::copy(GCLAB_SOURCE_DIR "/tests/core/files/saved/version1/run.gclab",
                          folder.path("renamed"));
    EXPECT_EQ(inputKindOf(folder.path("renamed")), InputKind::Saved);
}

TEST_F(OpenLog, SuggestsNoOptionThatALogWasWrittenWith) {
    const auto missedIn = [&](const std::string& text) {
        const OpenedLog opened = openLog({folder.write("gc.log", text)}).value();
        return missingFrom(opened.runs.front().timeline->description());
    };
    const auto suggestsDetail = testing::Contains(testing::Field(&MissingData::option, "-Xlog:gc*"));
    EXPECT_THAT(missedIn(log.whole(1)), suggestsDetail);
    EXPECT_THAT(missedIn(log.whole(1) + "[1.000s][info][gc,cpu] GC(0) User=0.01s Sys=0.00s Real=0.00s\n"),
                testing::Not(suggestsDetail));
    EXPECT_THAT(missedIn(log.start() + "[0.004s][info][gc,init] Version: 17.0.15+6 (release)\n"),
                testing::Not(suggestsDetail));
}

TEST_F(OpenLog, WarnsOfJvmsThatCannotBeToldApart) {
    std::string text = log.start();
    for (int id = 0; id < 5; ++id)
        text += log.pauses(id, id + 1) +
                log.line((id + 1) * 1000,
                         fmt::format("GC({}) Pause Young (Allocation Failure) 9M->2M(30M) 0.5ms", id));
    const OpenedLog opened = openLog({folder.write("gc.log", text)}).value();
    EXPECT_GT(opened.runs.size(), 2);
    EXPECT_THAT(opened.notes, testing::Contains(testing::HasSubstr("several JVMs")));
}

TEST_F(OpenLog, FindsTheRestOfARotatedSet) {
    for (const char* name :
         {"gc.log", "gc.log.0", "gc.log.1.gz", "gc.log-20250304", "gc.log.bak", "gc.log.31337"})
        folder.write(name, "");
    EXPECT_THAT(rotatedSetOf(folder.path("gc.log.0")),
                UnorderedElementsAre(folder.path("gc.log"), folder.path("gc.log.0"),
                                     folder.path("gc.log.1.gz"), folder.path("gc.log-20250304")));
}

}  // namespace
}  // namespace gclab
