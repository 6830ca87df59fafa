#pragma once

#include <QRect>
#include <memory>
#include <vector>

#include "core/replay/replay.h"
#include "ui/charts/canvas.h"

namespace gclab::ui {

/// Where an object, or something that points at it, was drawn.
struct ObjectSpot {
    QRect place;
    ObjectId object = ObjectId::None;
};
/// Later ones lie on top.
using ObjectSpots = std::vector<ObjectSpot>;

/// One replay at one step, drawn to the screen or a file. It keeps the graph's layout, which depends on the
/// replay and the room alone, and not on the way to the step.
class StepScene {
public:
    explicit StepScene(std::shared_ptr<const Replay> replay);
    ~StepScene();

    /// What moves glides from where it was at the step before this call: see `setProgress`.
    void goTo(StepIndex step);
    /// From 0, as the glide starts, to 1, which is where it stands unless told.
    void setProgress(double progress);
    void select(ObjectId object);
    /// Garbage is marked as such, unless a class is being asked to find it.
    void revealGarbage(bool reveals);

    const Replay& replay() const;
    StepIndex step() const;
    const Moment& moment() const;

    /// The roots and the objects, with arrows.
    ObjectSpots drawGraph(Canvas& canvas, QRect area) const;
    /// Numbered words, with the collector's pointers, free blocks and cards.
    ObjectSpots drawMemory(Canvas& canvas, QRect area) const;
    /// The mark stack and the collector's other lists.
    ObjectSpots drawLists(Canvas& canvas, QRect area) const;
    /// The frames and statics, with their values.
    ObjectSpots drawVariables(Canvas& canvas, QRect area) const;
    /// The selected object's header and fields, and the path that keeps it alive.
    ObjectSpots drawSelection(Canvas& canvas, QRect area) const;
    /// The step's phase and its sentence.
    void drawSentence(Canvas& canvas, QRect area) const;
    /// All that belongs to one collector, shared out over `area`: the sentence, the graph, memory, lists
    /// and a key.
    ObjectSpots drawSide(Canvas& canvas, QRect area) const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gclab::ui
