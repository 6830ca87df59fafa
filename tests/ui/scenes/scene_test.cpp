#include "ui/scenes/scene.h"

#include <QTextBlock>
#include <map>

#include "core/collectors/catalogue.h"
#include "tests/ui/scenes/scenes_fixture.h"
#include "ui/scenes/prose.h"

namespace gclab::ui {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

class StepScenes : public OffscreenTest {
protected:
    using View = ObjectSpots (StepScene::*)(Canvas&, QRect) const;

    ObjectSpots spotsOf(const StepScene& scene, View view, QSize size = {900, 560}) {
        picture = QImage{size, QImage::Format_RGB32};
        picture.fill(theme.surface);
        Canvas canvas{picture, theme, 13};
        return (scene.*view)(canvas, picture.rect());
    }

    /// What lies on top is the object itself, and not something that points at it.
    std::map<ObjectId, QRect> placesOf(const StepScene& scene, View view, QSize size = {900, 560}) {
        std::map<ObjectId, QRect> places;
        for (const ObjectSpot& spot : spotsOf(scene, view, size))
            places[spot.object] = spot.place;
        return places;
    }

    static QStringList wordsOf(const StepScene& scene, View view) {
        return textsOf([&](Canvas& canvas, QRect area) { (scene.*view)(canvas, area); });
    }

    static std::shared_ptr<const Replay> listOf(int length) {
        return replayOf(
            scenarioUnder("mark-sweep",
                          "class Node { public Node next; } class P { static void Main() { Node list = null;"
                          "for (int i = 0; i < " +
                              std::to_string(length) +
                              "; i++) list = new Node { next = list };"
                              "System.GC.Collect(); } }",
                          {{"heap", "8k"}}));
    }

    Theme theme = Theme::light();
    QImage picture;
};

TEST_F(StepScenes, EveryObjectIsInBothViewsAndKeepsItsPlaceInTheGraph) {
    const QRect room{0, 0, 450, 240};
    for (const CollectorInfo& collector : collectors()) {
        StepScene scene{replayOf(scenarioUnder(collector.name))};
        std::map<ObjectId, QRect> first;
        for (StepIndex step = 0; step < scene.replay().steps().size(); ++step) {
            SCOPED_TRACE(collector.name + " at step " + std::to_string(step));
            scene.goTo(step);
            const auto graph = placesOf(scene, &StepScene::drawGraph, room.size());
            const auto memory = placesOf(scene, &StepScene::drawMemory, room.size());
            for (const ObjectState& object : scene.moment().objects) {
                ASSERT_TRUE(graph.contains(object.id) && memory.contains(object.id));
                ASSERT_TRUE(room.contains(graph.at(object.id)) && room.contains(memory.at(object.id)));
                ASSERT_EQ(first.try_emplace(object.id, graph.at(object.id)).first->second,
                          graph.at(object.id));
            }
        }
    }
}

TEST_F(StepScenes, AStepLooksTheSameWhicheverWayOneCame) {
    const auto replay = replayOf(scenarioUnder("semispace"));
    const StepIndex copy = firstStepOf(*replay, Action::Copied);
    std::vector<QImage> pictures;
    for (const StepIndex from : {copy - 1, replay->steps().size() - 1}) {
        StepScene scene{replay};
        scene.goTo(from);
        spotsOf(scene, &StepScene::drawSide);
        scene.goTo(copy);
        spotsOf(scene, &StepScene::drawSide);
        pictures.push_back(picture);
    }
    EXPECT_TRUE(pictures[0] == pictures[1]);
}

TEST_F(StepScenes, ACopyGlidesFromItsOriginalWhichThenForwards) {
    StepScene scene{replayOf(scenarioUnder("semispace"))};
    const StepIndex copy = firstStepOf(scene.replay(), Action::Copied);
    const auto place = [&] { return placesOf(scene, &StepScene::drawMemory).at(ObjectId{1}).top(); };
    scene.goTo(copy - 1);
    const int from = place();
    scene.goTo(copy);
    const int to = place();
    EXPECT_GT(to, from);
    EXPECT_THAT(wordsOf(scene, &StepScene::drawMemory),
                IsSupersetOf({"Node 1 forwards → 0xC0", "71", "to-space"}));
    scene.setProgress(0.5);
    EXPECT_NEAR(place(), (from + to) / 2.0, 1);
}

TEST_F(StepScenes, SaysWhatKeepsAnObjectAliveUnlessTheClassIsToFindOut) {
    StepScene scene{replayOf(scenarioUnder("mark-sweep"))};
    scene.goTo(firstStepOf(scene.replay(), Action::PauseBegan) - 1);
    scene.select(ObjectId{3});
    EXPECT_THAT(wordsOf(scene, &StepScene::drawSelection), IsSupersetOf({"Node 3", "list.next", "73"}));
    scene.select(ObjectId{4});
    EXPECT_TRUE(wordsOf(scene, &StepScene::drawSelection).join(' ').contains("Garbage"));
    EXPECT_THAT(wordsOf(scene, &StepScene::drawSide), Contains("garbage"));

    scene.revealGarbage(false);
    EXPECT_FALSE(wordsOf(scene, &StepScene::drawSelection).join(' ').contains("Garbage"));
    EXPECT_FALSE(wordsOf(scene, &StepScene::drawSide).join(' ').contains("garbage"));
}

TEST_F(StepScenes, ShowsTheMarkStackAndTheVariables) {
    StepScene scene{replayOf(scenarioUnder("mark-sweep"))};
    scene.goTo(firstStepOf(scene.replay(), Action::Marked));
    EXPECT_THAT(wordsOf(scene, &StepScene::drawLists), IsSupersetOf({"mark stack", "Node 1"}));
    EXPECT_THAT(wordsOf(scene, &StepScene::drawVariables), IsSupersetOf({"list", "Node 1", "ring", "null"}));
}

TEST_F(StepScenes, GroupsObjectsOnlyBeyondTwoHundred) {
    StepScene scene{listOf(201)};
    const StepIndex pause = firstStepOf(scene.replay(), Action::PauseBegan);
    scene.goTo(pause);
    EXPECT_THAT(wordsOf(scene, &StepScene::drawGraph),
                IsSupersetOf({"More than 200 objects, so they are grouped by type", "201 × Node"}));
    while (scene.moment().objects.size() > 200)
        scene.goTo(scene.step() - 1);
    const auto places = placesOf(scene, &StepScene::drawGraph, {450, 240});
    EXPECT_EQ(places.size(), 200U);
    for (const auto& [id, place] : places)
        EXPECT_TRUE(picture.rect().contains(place));
}

TEST_F(StepScenes, KeepsTheStepsObjectInViewInAFullSizeHeap) {
    Scenario scenario = scenarioUnder("g1");
    for (const char* collector : {"g1", "sgen", "serial"}) {
        scenario.request.settings = {{"collector", collector}, {"roots", "scope"}};
        StepScene scene{replayOf(scenario)};
        for (StepIndex step = 0; step < scene.replay().steps().size(); ++step) {
            scene.goTo(step);
            const ObjectId object = scene.replay().steps()[step].object;
            if (scene.moment().find(object) != nullptr) {
                EXPECT_TRUE(placesOf(scene, &StepScene::drawMemory, {450, 120}).contains(object))
                    << collector << step;
            }
        }
    }
}

TEST_F(StepScenes, DrawsNoObjectWhereThereIsNoRoom) {
    StepScene scene{replayOf(scenarioUnder("serial"))};
    scene.goTo(firstStepOf(scene.replay(), Action::PauseBegan));
    scene.select(ObjectId{1});
    for (const View view : {&StepScene::drawGraph, &StepScene::drawMemory, &StepScene::drawSide}) {
        for (const QSize size : {QSize{1, 1}, {300, 5}})
            EXPECT_TRUE(spotsOf(scene, view, size).empty());
    }
}

TEST_F(StepScenes, MarkdownLoadsNothingAndHtmlStaysText) {
    QTextDocument document;
    setProse(document, "**Bold** ![a cat](cat.png) <img src='dog.png'> [link](other.md) `a<b>`",
             interfaceFont(13), theme);
    EXPECT_EQ(document.toPlainText().simplified(), "Bold a cat <img src='dog.png'> link a<b>");
    for (auto run = document.begin().begin(); !run.atEnd(); ++run)
        EXPECT_FALSE(run.fragment().charFormat().isImageFormat() || run.fragment().charFormat().isAnchor());
    EXPECT_GT(document.begin().begin().fragment().charFormat().fontWeight(), QFont::Normal);
}

}  // namespace
}  // namespace gclab::ui
