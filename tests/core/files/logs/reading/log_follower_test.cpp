#include "core/files/logs/log_follower.h"

#include <deque>
#include <filesystem>
#include <fstream>
#include <random>

#include <gmock/gmock.h>

#include "core/files/logs/rotating_paths.h"
#include "tests/core/files/logs/reading/reading_test.h"

namespace gclab {
namespace {

class FollowLog : public testing::Test {
protected:
    void append(const std::string& text, const std::string& name = "gc.log") const {
        std::ofstream{folder.path(name), std::ios::binary | std::ios::app} << text;
    }

    /// As HotSpot does.
    void rotateByRenaming(const std::string& name) const {
        std::filesystem::rename(folder.path("gc.log"), folder.path(name));
        append("");
    }

    /// As logrotate's `copytruncate` does.
    void rotateByCopying(const std::string& name) const {
        std::filesystem::remove(folder.path(name));
        folder.write(name, folder.read("gc.log"));
        std::filesystem::resize_file(folder.path("gc.log"), 0);
    }

    std::string figuresAfterPolling() {
        follower.poll();
        return runs.empty() ? "no run" : figuresOf(runs.back());
    }

    ScratchFolder folder;
    const MadeUpLog made;
    std::deque<Timeline> runs;
    LogFollower follower{{folder.path("gc.log")}, [this]() -> Listener& { return runs.emplace_back(); }};
};

TEST_F(FollowLog, WaitsForTheFirstLineAndForTheRestOfOne) {
    append("");
    EXPECT_FALSE(follower.poll());
    EXPECT_TRUE(follower.canGrow());
    const std::string text = made.whole(12);
    append(text.substr(0, text.size() - 8));
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(11));
    EXPECT_FALSE(follower.poll());
    append(text.substr(text.size() - 8));
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(12));
    EXPECT_FALSE(runs.back().ending());
    follower.finish();
    EXPECT_TRUE(runs.back().ending());
    EXPECT_EQ(follower.account().total(), 13);
}

TEST_F(FollowLog, DecodesUtf16ThatIsCutAnywhere) {
    const std::string bytes = encodedAs(QStringConverter::Utf16LE, "\xef\xbb\xbf" + made.whole(5));
    for (std::size_t at = 0; at < bytes.size(); at += 7) {
        append(bytes.substr(at, 7));
        follower.poll();
    }
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(5));
}

TEST_F(FollowLog, GoesOnAfterARotationDuringTheFirstRead) {
    append(made.whole(3));
    follower.poll({.onProgress = [this](const LogProgress& progress) {
        if (progress.bytesDone == 0 || std::filesystem::exists(folder.path("gc.log.0")))
            return;
        rotateByRenaming("gc.log.0");
        append(made.pauses(3, 5));
    }});
    EXPECT_TRUE(follower.canGrow());
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(5));
}

TEST_F(FollowLog, LosesNothingAndRepeatsNothingHoweverItIsRotated) {
    append(MadeUpLog{.millisecondsApart = 500}.whole(7), "gc.log.9");  // Older, and not asked for.
    append(made.whole(1));
    follower.poll();
    std::minstd_rand random{1};
    int written = 1;
    int rotations = 0;
    for (int round = 0; round < 100; ++round) {
        for (auto steps = random() % 5; steps > 0; --steps) {
            const int count = static_cast<int>(random() % 8);
            append(made.pauses(written, written + count));
            written += count;
            if (const auto choice = random() % 4; choice == 0)
                rotateByRenaming(fmt::format("gc.log.{}", rotations++ % 5));
            else if (choice == 1)
                rotateByCopying(fmt::format("gc.log.{}", rotations++ % 5));
        }
        ASSERT_EQ(figuresAfterPolling(), MadeUpLog::figures(written)) << round;
    }
    EXPECT_EQ(runs.size(), 1);
    EXPECT_EQ(follower.account().total(), written + 1);
}

TEST_F(FollowLog, ReadsARenamedFileUntilItsWriterMovesOn) {
    append(made.whole(3));
    follower.poll();
    std::filesystem::rename(folder.path("gc.log"), folder.path("elsewhere"));
    append(made.pauses(3, 5), "elsewhere");
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(5));
    append(made.pauses(5, 6), "elsewhere");
    append(made.pauses(6, 8));
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(8));
}

TEST_F(FollowLog, DoesNotRepeatACopyThatIsShorterThanWhatItRead) {
    append(made.whole(3));
    follower.poll();
    folder.write("gc.log.1", made.whole(3));
    append(made.pauses(3, 5));
    follower.poll();
    // The program's own place in the file is not moved by the truncation.
    folder.write("gc.log", std::string(made.whole(5).size(), '\0') + made.pauses(5, 7));
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(7));
    append(made.pauses(7, 8));
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(8));
    EXPECT_EQ(follower.account().total(), 9);
}

TEST_F(FollowLog, FindsWhatWasOpenedBeforeARotation) {
    append(MadeUpLog{.millisecondsApart = 500}.whole(7), "gc.log.9");  // Older, and not asked for.
    append(made.whole(2), "gc.log.1");
    append(made.pauses(2, 3));
    const RotatingPaths opened{{folder.path("gc.log.1"), folder.path("gc.log")}};
    EXPECT_THAT(opened.now(), testing::ElementsAre(folder.path("gc.log.1"), folder.path("gc.log")));

    std::filesystem::rename(folder.path("gc.log.9"), folder.path("gc.log.10"));
    std::filesystem::rename(folder.path("gc.log.1"), folder.path("gc.log.2"));
    rotateByRenaming("gc.log.3");
    append(made.pauses(3, 5));
    rotateByCopying("gc.log.4");
    append(made.pauses(5, 6));
    LogFollower later{opened.now(), [this]() -> Listener& { return runs.emplace_back(); }};
    later.poll();
    append(made.pauses(6, 8));
    later.poll();
    ASSERT_EQ(runs.size(), 1);
    EXPECT_EQ(figuresOf(runs.back()), MadeUpLog::figures(8));
}

TEST_F(FollowLog, SeesARestartThatOverwritesTheFile) {
    append(made.whole(3));
    follower.poll();
    folder.write("gc.log", MadeUpLog{.millisecondsApart = 500}.whole(9));
    EXPECT_EQ(figuresAfterPolling(), MadeUpLog::figures(9));
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(figuresOf(runs.front()), MadeUpLog::figures(3));
}

}  // namespace
}  // namespace gclab
