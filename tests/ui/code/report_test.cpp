#include "tests/ui/code/code_test.h"
#include "ui/code/memory_report.h"

namespace gclab::ui {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Reporting = CodeTest;

template <class Part>
std::vector<Part> partsOf(const Report& report) {
    std::vector<Part> parts;
    for (const auto& part : report.parts) {
        if (const auto* one = std::get_if<Part>(&part))
            parts.push_back(*one);
    }
    return parts;
}

std::vector<std::string> figuresOn(const ReportListing& listing, std::size_t line) {
    std::vector<std::string> texts;
    for (const ReportListing::Cell& cell : listing.lines.at(line - 1).cells)
        texts.push_back(cell.text.toStdString());
    return texts;
}

TEST_F(Reporting, OneKeyWritesWhatThePageShows) {
    hit("Ctrl+P");
    EXPECT_EQ(window->findChild<QDialog*>(), nullptr);
    runSource(std::string{leakingProgram} + "// <b>Mine</b>\n");
    enter("not_yet_run");
    for (const char* name : {"a.html", "a.pdf"}) {
        hit("Ctrl+P");
        chooseFile(folder.filePath(name));
        ASSERT_TRUE(eventually([&] { return QFile::exists(folder.filePath(name)); }));
    }
    EXPECT_THAT(contentsOf(folder.filePath("a.pdf")), StartsWith("%PDF"));
    EXPECT_THAT(
        contentsOf(folder.filePath("a.html")),
        AllOf(HasSubstr(label("Verdict")), HasSubstr(label("Cause")), HasSubstr("→ Listener.buffer"),
              HasSubstr("Heap at each pause"), HasSubstr("Growth by line"), HasSubstr("Live by type"),
              HasSubstr("<td>finished</td>"), HasSubstr("<td>young</td>"), HasSubstr("// &lt;b&gt;Mine"),
              Not(HasSubstr("not_yet_run")), Not(HasSubstr(folder.path().toStdString()))));
}

TEST_F(Reporting, EachFileIsListedWithItsFiguresAndTheCauseIsMarked) {
    window->document().open({write("a.cs",
                                   "for (int i = 0; i < 100; i++) {\n  B.Keep();\n"
                                   "  if (i % 25 == 24) System.GC.Collect();\n}\n"
                                   "throw new System.Exception(\"at last\");\n"),
                             write("b.cs",
                                   "class B {\n  static object[] kept = new object[100]; static int count;\n"
                                   "  public static void Keep() =>\n    kept[count++] = new byte[992];\n}")});
    hit("F5");
    awaitFigures();
    runner().choose({3, 1});
    awaitFigures();
    const Report report = page().memory().report();
    EXPECT_THAT(partsOf<Finding>(report).at(0).warnings.join(' ').toStdString(), HasSubstr("at last"));
    const std::vector<ReportListing> listings = partsOf<ReportListing>(report);
    ASSERT_EQ(listings.size(), 2);
    EXPECT_EQ(listings[0].lines.size(), 5);
    EXPECT_THAT(figuresOn(listings[0], 2), ElementsAre("100", "", "", "", ""));
    // Each array takes 1 KiB, and 75 have been made by the third collection.
    EXPECT_THAT(figuresOn(listings[1], 4), ElementsAre("100", "100 KiB", "100 KiB", testing::_, "75 KiB"));
    EXPECT_TRUE(listings[1].lines[3].isMarked);
    EXPECT_FALSE(listings[0].lines[3].isMarked);
}

TEST_F(Reporting, AProgramThatKeepsNothingHasAReportToo) {
    runSource("int a = 1;");
    const Report report = page().memory().report();
    EXPECT_THAT(htmlOf(report).toStdString(),
                AllOf(HasSubstr("There was no collection"), Not(HasSubstr("Path from a root"))));
    EXPECT_TRUE(pdfOf(report).startsWith("%PDF"));
}

TEST_F(Reporting, ALongLineGoesOnInFurtherRows) {
    QImage scrap{1, 1, QImage::Format_RGB32};
    const Theme theme = Theme::light();
    const Canvas ruler{scrap, theme, 14};
    const auto rowsFor = [&](const QString& code) {
        return printedRowsOf({.lines = {{.code = code}}}, ruler, 600).size() - 1;
    };
    EXPECT_EQ(rowsFor(""), 1);
    EXPECT_EQ(rowsFor("int a = 1;"), 1);
    const QString unbroken(1000, 'x');
    EXPECT_GT(rowsFor(unbroken), ruler.widthOf(unbroken, Face::Code) / 700);
}

}  // namespace
}  // namespace gclab::ui
