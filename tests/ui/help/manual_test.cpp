#include "ui/help/manual.h"

#include <QDirIterator>
#include <QImage>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QTreeWidget>
#include <map>

#include "tests/ui/window_test.h"
#include "ui/help/manual_view.h"

namespace gclab::ui {
namespace {

struct PageLinks {
    QStringList anchors;
    QList<QUrl> targets;
};

/// As the window shows the page.
PageLinks linksOf(const QUrl& page) {
    ManualView view;
    view.setSource(page);
    PageLinks links;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& part : block.textFormats()) {
            links.anchors << part.format.anchorNames();
            for (const QString& target : {part.format.anchorHref(), part.format.toImageFormat().name()})
                if (!target.isEmpty())
                    links.targets << page.resolved(target);
        }
    }
    return links;
}

QList<QUrl> manualPages() {
    QList<QUrl> pages{manualAddress("../CHANGELOG.md")};
    for (QDirIterator file{":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories}; file.hasNext();)
        pages << QUrl{"qrc" + file.next()};
    return pages;
}

class HelpTest : public WindowTest {
protected:
    ManualView& view() const { return control<ManualView>("Page of the manual"); }
    std::string shown() const { return view().source().toString().toStdString(); }
};

TEST_F(HelpTest, EveryLinkAndPictureLeadsSomewhereOffline) {
    std::map<QString, PageLinks> pages;
    for (const QUrl& page : manualPages())
        pages[page.path()] = linksOf(page);
    ASSERT_GT(pages.at("/docs/README.md").targets.size(), 20);
    for (const auto& [path, links] : pages) {
        for (const QUrl& target : links.targets) {
            SCOPED_TRACE((path + " links to " + target.toString()).toStdString());
            EXPECT_TRUE(QFile::exists(':' + target.path()));
            EXPECT_TRUE(!target.hasFragment() ||
                        (pages.contains(target.path()) &&
                         pages.at(target.path()).anchors.contains(target.fragment())));
        }
    }
}

TEST_F(HelpTest, TheContentsNameEachPageByItsTitle) {
    for (const ManualChapter& chapter : manualContents()) {
        for (const ManualEntry& page : chapter.entries) {
            ManualView view;
            view.setSource(page.address);
            EXPECT_EQ(view.document()->begin().text().toStdString(), page.title.toStdString());
        }
    }
}

TEST_F(HelpTest, TheContentsListEveryPage) {
    QList<QUrl> listed{manualAddress("README.md")};
    for (const ManualChapter& chapter : manualContents())
        for (const ManualEntry& entry : chapter.entries)
            listed << entry.address;
    for (const QUrl& page : manualPages())
        EXPECT_EQ(listed.count(page), 1) << page.toString().toStdString();
}

TEST_F(HelpTest, TheWordsModelTimeOpenTheirPage) {
    open(requestFor(pinningProgram));
    click("About model time");
    EXPECT_EQ(shown(), "qrc:/docs/model-time.md");
    EXPECT_THAT(view().toPlainText().toStdString(), testing::StartsWith("Model time\n"));
}

TEST_F(HelpTest, APictureIsScaledToThePageBeforeItIsDrawn) {
    ManualView page;
    page.resize(500, 400);
    page.show();
    page.setSource(manualAddress("step-page.md"));
    const auto picture =
        page.document()->resource(QTextDocument::ImageResource, QUrl{"images/step.png"}).value<QImage>();
    EXPECT_GT(picture.width(), 300 * page.devicePixelRatioF());
    EXPECT_LT(picture.width(), 500 * page.devicePixelRatioF());
}

TEST_F(HelpTest, AHeadingStandsOverItsFigures) {
    ManualView page;
    page.setSource(manualAddress("model-time.md"));
    const QTextCursor row = page.document()->find("Total pause, rank correlation");
    ASSERT_NE(row.currentTable(), nullptr);
    const QTextCursor heading = row.currentTable()->cellAt(0, 1).firstCursorPosition();
    EXPECT_TRUE(heading.blockFormat().alignment().testFlag(Qt::AlignRight));
}

TEST_F(HelpTest, ASearchLeadsToTheSection) {
    open(requestFor(pinningProgram));
    press("F1");
    EXPECT_EQ(shown(), "qrc:/docs/README.md");
    auto& search = control<QLineEdit>("Search the manual");
    QTest::keyClicks(&search, "SEMISPACE cheney breadth-first flips");
    QTest::keyClick(&search, Qt::Key_Return);
    EXPECT_EQ(control<QTreeWidget>("Contents").topLevelItem(0)->text(0), "No section has these words");

    search.setText("rover swallowed");
    QTest::keyClick(&search, Qt::Key_Return);
    EXPECT_EQ(shown(), "qrc:/docs/textbook.md#the-free-list");
    EXPECT_GT(view().verticalScrollBar()->value(), 0);
    EXPECT_EQ(view().extraSelections().size(), 3);

    const int place = view().verticalScrollBar()->value();
    view().setSource(QUrl{"reference/commands.md"});
    EXPECT_EQ(shown(), "qrc:/docs/reference/commands.md");
    click("Go back");
    EXPECT_EQ(view().verticalScrollBar()->value(), place);
    EXPECT_EQ(view().extraSelections().size(), 3);
}

}  // namespace
}  // namespace gclab::ui
