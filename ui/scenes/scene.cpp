#include "ui/scenes/scene.h"

#include <algorithm>
#include <utility>

#include "ui/scenes/graph_view.h"
#include "ui/scenes/marks.h"
#include "ui/scenes/memory_view.h"
#include "ui/scenes/panels.h"

namespace gclab::ui {

class StepScene::Parts {
public:
    explicit Parts(std::shared_ptr<const Replay> replay) : stage{std::move(replay)} {}

    Stage stage;
    LabelCache labels;
    GraphView graph;
};

StepScene::StepScene(std::shared_ptr<const Replay> replay)
    : parts_{std::make_unique<Parts>(std::move(replay))} {}

StepScene::~StepScene() = default;

void StepScene::goTo(StepIndex step) {
    parts_->stage.goTo(step);
}

void StepScene::setProgress(double progress) {
    parts_->stage.progress = std::clamp(progress, 0.0, 1.0);
}

void StepScene::select(ObjectId object) {
    parts_->stage.select(object);
}

void StepScene::revealGarbage(bool reveals) {
    parts_->stage.revealsGarbage = reveals;
}

const Replay& StepScene::replay() const {
    return *parts_->stage.replay;
}

StepIndex StepScene::step() const {
    return parts_->stage.index;
}

const Moment& StepScene::moment() const {
    return parts_->stage.moment;
}

ObjectSpots StepScene::drawGraph(Canvas& canvas, QRect area) const {
    Sketch sketch{canvas, parts_->labels};
    return parts_->graph.draw(sketch, parts_->stage, area);
}

ObjectSpots StepScene::drawMemory(Canvas& canvas, QRect area) const {
    Sketch sketch{canvas, parts_->labels};
    return drawMemoryOf(sketch, parts_->stage, area);
}

ObjectSpots StepScene::drawLists(Canvas& canvas, QRect area) const {
    Sketch sketch{canvas, parts_->labels};
    return drawListsOf(sketch, parts_->stage, area);
}

ObjectSpots StepScene::drawVariables(Canvas& canvas, QRect area) const {
    Sketch sketch{canvas, parts_->labels};
    return drawVariablesOf(sketch, parts_->stage, area);
}

ObjectSpots StepScene::drawSelection(Canvas& canvas, QRect area) const {
    Sketch sketch{canvas, parts_->labels};
    return drawSelectionOf(sketch, parts_->stage, area);
}

void StepScene::drawSentence(Canvas& canvas, QRect area) const {
    Sketch sketch{canvas, parts_->labels};
    drawSentenceOf(sketch, parts_->stage, area);
}

// The shares depend on the whole replay and not on the step, so that nothing jumps.
ObjectSpots StepScene::drawSide(Canvas& canvas, QRect area) const {
    const Stage& stage = parts_->stage;
    Sketch sketch{canvas, parts_->labels};
    const bool isWide = area.width() > canvas.em(48);
    drawSentence(canvas, takeTop(area, canvas.em(isWide ? 3.4 : 4.2)));
    takeTop(area, canvas.em(0.4));
    Marks{sketch, stage}.drawKey(takeBottom(area, canvas.em(isWide ? 1.4 : 2.8)));

    const std::size_t perLine = isWide ? 3 : 2;
    const auto listLines =
        static_cast<int>(std::clamp<std::size_t>((stage.survey.mostLists + perLine - 1) / perLine, 1, 2));
    const QRect lists = takeBottom(area, listLines * canvas.em(listPitch));
    // So many will not fit as words in any case, and the graph needs the room.
    constexpr std::size_t crowd = 60;
    const int spare = area.height() - GraphView::heightWanted(sketch, stage, area.width());
    const int memoryRoom = std::max(area.height() / (stage.survey.mostAtOnce > crowd ? 3 : 2),
                                    std::min(spare, area.height() * 2 / 3));
    const QRect memory = takeBottom(area, heightOfMemory(sketch, stage, {area.width(), memoryRoom}));
    const QRect rule = takeBottom(area, canvas.em(0.4));
    canvas.fill(QRect{rule.topLeft(), QSize{rule.width(), 1}}, canvas.theme().border);

    ObjectSpots spots = drawGraph(canvas, area);
    for (const ObjectSpots& more : {drawMemory(canvas, memory), drawLists(canvas, lists)})
        spots.insert(spots.end(), more.begin(), more.end());
    return spots;
}

}  // namespace gclab::ui
