#include <limits>

#include "core/files/rehearsal.h"
#include "core/files/saved/contents.h"
#include "core/files/saved/damage.h"
#include "tests/core/files/saved/saved_test.h"

namespace gclab {
namespace {

SavedMoment keptMoment() {
    return openSavedFile(GCLAB_SOURCE_DIR "/tests/core/files/saved/version1/moment.gclab").moment.value();
}

TEST(SavedMoments, TheKeptOneOpensInsideTheCollectionThatItAskedFor) {
    const SavedMoment moment = keptMoment();
    const Lockstep run = lockstepOf(moment.sides);
    ASSERT_EQ(run.sideCount(), 2);
    EXPECT_EQ(run.side(1)->description().collector, "semispace");
    const Step& step = run.side(0)->steps()[run.stepAt(positionAt(run, moment.bookmark), 0)];
    EXPECT_EQ(step.place.line, 18);
    EXPECT_EQ(step.pause, 1);
    EXPECT_EQ(moment.selected, 2);
}

TEST(SavedMoments, ABookmarkFindsEveryPositionAndStaysInItsStatement) {
    const Lockstep run = lockstepOf(keptMoment().sides);
    constexpr auto most = std::numeric_limits<std::uint64_t>::max();
    for (Lockstep::Position position = 0; position < run.size(); ++position) {
        const Bookmark bookmark = bookmarkAt(run, position);
        EXPECT_EQ(positionAt(run, bookmark), position);
        EXPECT_EQ(statementAt(run, positionAt(run, {bookmark.statement, most})), bookmark.statement);
    }
    EXPECT_EQ(positionAt(run, {most, most}), run.size() - 1);
}

TEST(SavedMoments, AnImpossibleOneIsDamage) {
    using Harm = void (*)(SavedMoment&);
    for (const Harm harm : std::initializer_list<Harm>{
             [](SavedMoment& moment) { moment.sides.clear(); },
             [](SavedMoment& moment) { moment.sides.push_back(moment.sides[0]); },
             [](SavedMoment& moment) { moment.sides[1].request.workload.files[0].text += ' '; },
             [](SavedMoment& moment) { moment.sides[0].request.workload.files.clear(); },
             [](SavedMoment& moment) {
                 moment.sides[0].demands = {{2}, {1}};
             },
             [](SavedMoment& moment) {
                 moment.sides[0].demands = {{1, Reach::Marking}};
             }}) {
        SavedMoment moment = keptMoment();
        harm(moment);
        EXPECT_THROW(saved::decode(saved::encode({.moment = moment}), 0), saved::Damage);
    }
}

}  // namespace
}  // namespace gclab
