#include "ui/code/line_map.h"

#include <algorithm>

#include <gmock/gmock.h>

namespace gclab::ui {
namespace {

using testing::ElementsAre;

/// What each line of `now` was before.
std::vector<std::uint32_t> originsOf(std::string_view before, std::string_view now) {
    const LineMap map{before, now};
    std::vector<std::uint32_t> origins;
    for (std::uint32_t line = 1; line <= std::ranges::count(now, '\n') + 1U; ++line) {
        origins.push_back(map.lineBefore(line));
        EXPECT_EQ(map.lineNow(origins.back()), origins.back() == 0 ? 0 : line);
    }
    return origins;
}

TEST(LineMap, FollowsLinesThatArePushedDownMovedOrIndented) {
    EXPECT_THAT(originsOf("a\n}\n}\n", "a\n}\n}\n"), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(originsOf("a\nb\nc", "new\na\n\nb\nc"), ElementsAre(0, 1, 0, 2, 3));
    EXPECT_THAT(originsOf("a\n{\n}\nb\n{\n}", "b\n{\n}\na\n{\n}"), ElementsAre(4, 5, 6, 1, 2, 3));
    EXPECT_THAT(originsOf("a\nb", "    a\n\tb"), ElementsAre(1, 2));
}

TEST(LineMap, KeepsAnEditedLineButNotAReplacedOne) {
    EXPECT_THAT(originsOf("a\nx = new int[4];\nb", "a\n\nx = new int[400];\nb"), ElementsAre(1, 0, 2, 3));
    EXPECT_THAT(originsOf("a\nx = new int[4];\nb", "a\nreturn;\nb"), ElementsAre(1, 0, 3));
}

TEST(LineMap, HasNothingForLinesThatAreGoneOrNeverWere) {
    const LineMap map{"a\nb\nc", "a\nc"};
    EXPECT_EQ(map.lineNow(2), 0);
    EXPECT_EQ(map.lineNow(4), 0);
    EXPECT_EQ(map.lineBefore(3), 0);
    EXPECT_THAT(originsOf("a", ""), ElementsAre(0));
    EXPECT_THAT(originsOf("", "a\nb"), ElementsAre(0, 0));
}

}  // namespace
}  // namespace gclab::ui
