#include <QDir>

#include "tests/app/command_line_fixture.h"

namespace gclab {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class HandoutCommands : public CommandLine {
protected:
    HandoutCommands() {
        folder.write("list.cs",
                     "class Node { public Node next; }\nclass P { static void Main() {\n"
                     "Node a = new Node();\na.next = new Node();\na = a.next;\nSystem.GC.Collect();\n} }\n");
    }
};

TEST_F(HandoutCommands, SlidesShowARangeUnderTwoCollectors) {
    const Result result = gclab({"slides", "list.cs", "--heap", "288", "--beside", "semispace", "--lines",
                                 "4..5", "--stride", "statement", "-o", "list.svg"});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(result.out, "list-01.svg\nlist-02.svg\nlist-03.svg\n");
    EXPECT_THAT(folder.read("list-03.svg"), AllOf(HasSubstr(">Mark-sweep<"), HasSubstr(">to-space<"),
                                                  HasSubstr(" 144 B<"), HasSubstr(">line 6<")));
}

TEST_F(HandoutCommands, SlidesShowALesson) {
    EXPECT_EQ(gclab({"slides", "roots", "-o", "roots.html"}).status, 0);
    EXPECT_THAT(folder.read("roots.html"), HasSubstr(">Predict<"));
}

TEST_F(HandoutCommands, AWorksheetComesWithItsAnswers) {
    const Result result =
        gclab({"worksheet", "list.cs", "--line", "5", "--seeds", "1..2", "-o", "sheet.pdf"});
    EXPECT_EQ(result.out, "sheet.pdf\nsheet-answers.pdf\n") << result.err;
    EXPECT_EQ(QByteArray::fromStdString(folder.read("sheet-answers.pdf")).count("/Type /Page\n"), 2);
}

TEST_F(HandoutCommands, WrongOptionsAreNamedAndWriteNothing) {
    const std::vector<std::pair<QStringList, std::string>> cases{
        {{"slides", "list.cs", "--steps", "1..9999"}, "1..9999"},
        {{"slides", "list.cs", "--lines", "5..3"}, "'5..3'"},
        {{"slides", "list.cs", "--beside", "semispce"}, "semispace"},
        {{"worksheet", "list.cs", "--line", "99"}, "line 99"},
        {{"worksheet", "list.cs", "--line", "3"}, "0 objects"},
        {{"worksheet", "list.cs", "--seeds", "0..4294967295"}, "at most 500"}};
    for (const auto& [words, complaint] : cases) {
        const Result result = gclab(words + QStringList{"-o", "out.pdf"});
        EXPECT_EQ(result.status, 2) << complaint;
        EXPECT_THAT(result.err, HasSubstr(complaint));
    }
    EXPECT_EQ(QDir{QString::fromStdString(folder.path())}.entryList(QDir::Files), QStringList{"list.cs"});
}

}  // namespace
}  // namespace gclab
