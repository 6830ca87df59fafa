#include "ui/scenes/handouts.h"

#include <QDir>
#include <QImage>
#include <set>
#include <thread>

#include "core/replay/explanation.h"
#include "core/replay/reachability.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/ui/scenes/scenes_fixture.h"
#include "ui/scenes/exercise.h"

namespace gclab::ui {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class Handouts : public OffscreenTest {
protected:
    static Deck collectionDeck() {
        const Lockstep run = lockstepOf(std::array{scenarioUnder("mark-sweep"), scenarioUnder("semispace")});
        // The start, the pause's beginning, and its end on the left.
        return deckOf("A <b>list</b>", run, 0,
                      run.positionOf(0, firstStepOf(*run.side(0), Action::PauseEnded)), Stride::Collection);
    }

    static Worksheet sheetUnder(const std::string& collector, const std::vector<std::uint32_t>& seeds) {
        const Scenario scenario = scenarioUnder(collector);
        const auto replay = replayOf(scenario);
        const auto collect =
            std::ranges::find(replay->steps(), 12U, [](const Step& step) { return step.place.line; });
        return {"Lists", scenario, collect->statement, seeds};
    }

    QByteArray bytesIn(const std::string& name) const { return QByteArray::fromStdString(folder.read(name)); }
    qsizetype pagesIn(const std::string& name) const { return bytesIn(name).count("/Type /Page\n"); }
    QStringList files() const { return QDir{QString::fromStdString(folder.path())}.entryList(QDir::Files); }

    ScratchFolder folder;
};

TEST_F(Handouts, ADeckHasASlideAtEachStrideInEveryFormat) {
    Deck deck = collectionDeck();
    ASSERT_EQ(deck.slides.size(), 3U);
    writeDeck(deck, folder.path("deck.pdf"));
    EXPECT_EQ(pagesIn("deck.pdf"), 3);
    EXPECT_EQ(writeDeck(deck, folder.path("deck.svg")).back(), folder.path("deck-03.svg"));
    EXPECT_THAT(textsOfSvg(bytesIn("deck-02.svg")),
                testing::IsSupersetOf({"A <b>list</b>", "2 / 3", "Semispace copying", "Node 4"}));
    deck.slides.resize(1);
    writeDeck(deck, folder.path("deck.PNG"));
    EXPECT_EQ(QImage::fromData(bytesIn("deck-01.PNG")).size(), QSize(1920, 1080));
}

TEST_F(Handouts, SlidesOfStatementsShowTheCollectionAndTheSettingsThatWereChosen) {
    const Lockstep run = lockstepOf(std::array{scenarioUnder("refcount", listAndCycle, {{"cycles", "off"}}),
                                               scenarioUnder("mark-sweep")});
    Deck deck = deckOf("Cycle", run, 0, run.size() - 1, Stride::Statement);
    std::erase_if(deck.slides, [&](const Slide& slide) {
        return run.side(1)->steps()[run.stepAt(slide.position, 1)].action != Action::PauseEnded;
    });
    ASSERT_EQ(deck.slides.size(), 1U);
    writeDeck(deck, folder.path("deck.svg"));
    EXPECT_THAT(textsOfSvg(bytesIn("deck-01.svg")),
                testing::IsSupersetOf({"Reference counting", "cycles=off", "Mark-sweep"}));
}

TEST_F(Handouts, TheHtmlFileNeedsNoOtherAndKeepsTextAsText) {
    Deck deck = collectionDeck();
    deck.slides[0].text = "![x](secret.png) <script>alert(1)</script>";
    writeDeck(deck, folder.path("deck.html"));
    const QByteArray html = bytesIn("deck.html");
    EXPECT_EQ(html.count("<svg"), 3);
    EXPECT_EQ(html.count("<script"), 1);
    EXPECT_TRUE(html.contains("&lt;script&gt;alert(1)"));
    for (const char* unwanted : {"<b>", "src=", "href=", "secret.png"})
        EXPECT_FALSE(html.contains(unwanted)) << unwanted;
}

TEST_F(Handouts, AQuestionDoesNotShowItsAnswer) {
    const Lesson lesson = parseLesson(
        "quiz.md", "# Quiz\n\n```csharp\n" + std::string{listAndCycle} +
                       "\n```\n\n## What is garbage?\n\nLook.\n\n```step\nuntil line is 12\n```\n\n"
                       "## These two\n\nSee.\n");
    const Lockstep run = lockstepOf(lesson.sides);
    writeDeck(deckOf(lesson, run, false), folder.path("quiz.svg"));
    EXPECT_THAT(textsOfSvg(bytesIn("quiz-01.svg")),
                AllOf(Contains("Predict"), Contains("Look."), Not(Contains("garbage"))));
    EXPECT_THAT(textsOfSvg(bytesIn("quiz-02.svg")), Contains("garbage"));
}

TEST_F(Handouts, StoppingFromAWorkerThreadLeavesTheOldFileAlone) {
    folder.write("deck.pdf", "old");
    const Deck deck = collectionDeck();
    for (const char* name : {"deck.pdf", "deck.svg"}) {
        std::stop_source stop;
        std::vector<std::size_t> told;
        const auto progress = [&](std::size_t done, std::size_t total) {
            told = {done, total};
            stop.request_stop();
        };
        std::thread{[&] {
            EXPECT_TRUE(writeDeck(deck, folder.path(name), {stop.get_token(), progress}).empty());
        }}.join();
        EXPECT_THAT(told, ElementsAre(1, 3));
    }
    EXPECT_THAT(files(), ElementsAre("deck.pdf"));
    EXPECT_EQ(folder.read("deck.pdf"), "old");
}

TEST_F(Handouts, RefusesWhatItCannotWrite) {
    Deck deck = collectionDeck();
    EXPECT_THAT([&] { writeDeck(deck, folder.path("deck.ppt")); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(".html")));
    EXPECT_THROW(writeDeck(deck, folder.path("missing/deck.svg")), FileError);
    deck.slides.resize(mostSlides + 1);
    EXPECT_THAT([&] { writeDeck(deck, folder.path("deck.pdf")); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("501 slides")));
    EXPECT_THAT([&] { writeWorksheet(sheetUnder("none", {0}), folder.path("sheet.pdf")); },
                ThrowsMessage<std::invalid_argument>(HasSubstr("'none'")));
    EXPECT_TRUE(files().isEmpty());
}

TEST_F(Handouts, TheAnswersAreWhatTheCollectorDid) {
    const Exercise plain{sheetUnder("semispace", {}), 0};
    EXPECT_THAT(plain.survivors, ElementsAre(ObjectId{1}, ObjectId{3}));
    EXPECT_THAT(plain.reached, ElementsAre(ObjectId{1}, ObjectId{3}));
    EXPECT_THAT(plain.freed, ElementsAre(ObjectId{2}, ObjectId{4}));

    Worksheet sheet = sheetUnder("mark-compact", {});
    sheet.statement -= 2;
    std::set<std::vector<ObjectId>> orders;
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        const Exercise variant{sheet, seed};
        EXPECT_EQ(variant.survivors, reachableIn(variant.replay->momentAt(variant.before)));
        EXPECT_THAT(variant.reached, testing::UnorderedElementsAreArray(variant.survivors));
        orders.insert(variant.reached);
    }
    EXPECT_GT(orders.size(), 2U);
}

TEST_F(Handouts, TheRulesGiveTheValueOfASettingThatTheyCite) {
    for (const std::string value : {"on", "off"}) {
        Worksheet sheet = sheetUnder("refcount", {});
        sheet.scenario.request.settings.push_back({"cycles", value});
        EXPECT_THAT(rulesOf({sheet, 0}, collectorFor(sheet.scenario.request)).toStdString(),
                    testing::EndsWith("Here `cycles` is **" + value + "**."));
    }
}

TEST_F(Handouts, TheAnswersCallEachSpaceWhatTheQuestionDid) {
    const Exercise exercise{sheetUnder("semispace", {}), 0};
    Moment after = exercise.replay->momentAt(exercise.after);
    nameAreasAsBefore(after, exercise.replay->momentAt(exercise.before));
    const Moment::Area& survivors = after.areas.back();
    ASSERT_GE(after.objects.front().address, survivors.stretch.start);
    EXPECT_EQ(survivors.name, "to-space");
    EXPECT_EQ(survivors.remark, "now from-space");
}

TEST_F(Handouts, AWorksheetAndItsAnswersHaveAPageForEachSeed) {
    EXPECT_THAT(writeWorksheet(sheetUnder("mark-sweep", {0, 1, 2}), folder.path("sheet.pdf")),
                ElementsAre(folder.path("sheet.pdf"), folder.path("sheet-answers.pdf")));
    EXPECT_EQ(pagesIn("sheet.pdf"), 3);
    EXPECT_EQ(pagesIn("sheet-answers.pdf"), 3);
}

}  // namespace
}  // namespace gclab::ui
