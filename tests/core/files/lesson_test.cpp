#include "core/files/lesson.h"

#include <QStringEncoder>
#include <algorithm>

#include <gmock/gmock.h>

#include "core/files/rehearsal.h"
#include "tests/core/files/scratch_folder.h"

namespace gclab {

void PrintTo(const Lesson& lesson, std::ostream* out) {
    *out << lesson.name;
}

namespace {

using ::testing::HasSubstr;

const std::string lessonOpening = R"(# Two *nodes*

A summary.

```csharp
class Node { public Node next; }
class Program {
  static void Main() {
    Node a = new Node();
    a = new Node();
    System.GC.Collect();
  }
}
```
)";

/// Its first instruction is on line 18.
std::string lessonWithSteps(const std::string& steps) {
    return lessonOpening + "## A screen\n\n```step\n" + steps + "\n```\n";
}

std::string faultInLesson(const std::string& text) {
    try {
        const Lesson lesson = parseLesson("mine.md", text);
        cuesOf(lesson, lockstepOf(lesson.sides));
    } catch (const FileError& error) {
        return error.what();
    }
    return "no fault";
}

class BuiltInLesson : public ::testing::TestWithParam<Lesson> {};

TEST_P(BuiltInLesson, MakesOnlyTrueClaimsAndAsksBeforeItShows) {
    const Lesson& lesson = GetParam();
    const Lockstep run = lockstepOf(lesson.sides);
    EXPECT_EQ(cuesOf(lesson, run).size(), lesson.screens.size());

    EXPECT_TRUE(std::ranges::any_of(lesson.screens, &Lesson::Screen::asks));
    ASSERT_FALSE(lesson.screens.back().asks);
    for (std::size_t screen = 0; screen + 1 < lesson.screens.size(); ++screen) {
        const bool isAnswered = !lesson.screens[screen + 1].claims.empty();
        EXPECT_TRUE(isAnswered || !lesson.screens[screen].asks) << lesson.screens[screen].heading;
    }
}

INSTANTIATE_TEST_SUITE_P(Course, BuiltInLesson, ::testing::ValuesIn(builtInLessons()), [](const auto& test) {
    return QString::fromStdString(test.param.name).replace('-', '_').toStdString();
});

TEST(LessonFile, KeepsTheWordsAndTakesOutTheInstructions) {
    const Lesson lesson = parseLesson(
        "mine.md", lessonOpening +
                       "## Which `dies`?\n\nOne.\n\n```step\nuntil  line is 6\n# a remark\nselect Node 1\n"
                       "check garbage is Node 1\n```\n\n- two\n\n```csharp\nthree();\n```\n");
    EXPECT_EQ(lesson.title, "Two nodes");
    EXPECT_EQ(lesson.summary, "A summary.");
    ASSERT_EQ(lesson.screens.size(), 1);
    EXPECT_EQ(lesson.screens[0].heading, "Which dies?");
    EXPECT_TRUE(lesson.screens[0].asks);
    EXPECT_EQ(lesson.screens[0].text, "One.\n\n- two\n\n```csharp\nthree();\n```");
    EXPECT_EQ(lesson.sides.at(0).request.settings, classroomSettings("mark-sweep"));

    const Lockstep run = lockstepOf(lesson.sides);
    const Cue cue = cuesOf(lesson, run).at(0);
    EXPECT_EQ(run.side(0)->steps()[run.stepAt(cue.position, 0)].place.line, 6);
    EXPECT_EQ(cue.selected, ObjectId{1});
}

TEST(LessonFile, NamesTheLineOfEachMistake) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {lessonWithSteps("until line is 6\ncheck garbage is Node 2"),
         "mine.md:19: here garbage is 'Node 1', not 'Node 2'"},
        {lessonWithSteps("until line is 60"), "mine.md:18: the run ends before line is '60'"},
        {lessonWithSteps("goto line 6"), "mine.md:18: expected 'until', 'select' or 'check', found 'goto'"},
        {lessonWithSteps("until line 6"), "mine.md:18: expected 'FACT is VALUE'"},
        {lessonWithSteps("check color of Node 1 is grey"), "Did you mean 'colour'?"},
        {lessonWithSteps("select Node 9"), "mine.md:18: the program makes no object 'Node 9'"},
        {lessonWithSteps("check right: garbage is none"), "mine.md:18: there is no right side"},
        {lessonOpening + "```settings\nheap=256\nfitt=best\n```\n## A screen",
         "mine.md:17: There is no parameter"},
        {lessonOpening + "```settings\ncollector=sweep\n```\n## A screen", "mine.md:16: "},
        {lessonOpening, "mine.md:1: a lesson must have a screen"},
        {"# Notes\n\nNothing to run.", "mine.md:1: this is no lesson"},
        {"", "mine.md:1: this is no lesson"}};
    for (const auto& [text, fault] : cases)
        EXPECT_THAT(faultInLesson(text), HasSubstr(fault));
}

TEST(LessonFile, HasAtMostTwoHundredScreens) {
    std::string text = lessonOpening;
    for (int screen = 0; screen < 200; ++screen)
        text += "## A screen\n";
    EXPECT_EQ(faultInLesson(text), "no fault");
    EXPECT_THAT(faultInLesson(text + "## One more\n"), HasSubstr("at most 200 screens"));
}

TEST(LessonFile, IsTheSameWhenWindowsSavedIt) {
    const std::string text = lessonWithSteps("until line is 6");
    QStringEncoder encoder{QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom};
    const QByteArray bytes = encoder(QString::fromStdString(text).replace("\n", "\r\n"));
    const ScratchFolder folder;
    EXPECT_EQ(openLesson(folder.write("mine.md", bytes.toStdString())).text, text);
}

}  // namespace

}  // namespace gclab
