#pragma once

#include <QString>
#include <memory>
#include <vector>

#include "core/replay/explanation.h"
#include "core/replay/reachability.h"
#include "ui/scenes/survey.h"

namespace gclab::ui {

/// How much something stands out.
enum class Emphasis { None, Selected, Focus };

/// All that the views of one step share.
struct Stage {
    explicit Stage(std::shared_ptr<const Replay> shown);

    void goTo(StepIndex to);
    void select(ObjectId object);

    QString nameOf(ObjectId object) const;
    /// An object's name, or else as C# would print it.
    QString textFor(const Value& value) const;
    /// A tooltip.
    QString describe(const ObjectState& object) const;
    /// Whether it is garbage, and may be shown as such.
    bool showsAsGarbage(ObjectId object) const;
    /// Of a reference: whether the step is about it, or it keeps the selected object alive.
    Emphasis emphasisOf(ObjectId owner, const std::string& name, ObjectId target) const;

    std::shared_ptr<const Replay> replay;
    Survey survey;
    StepIndex index = 0;
    Step step;
    Moment moment;
    /// Where the glide starts.
    Moment before;
    /// What this step freed, as it last was.
    std::vector<ObjectState> freed;
    std::vector<ObjectId> reachable;

    double progress = 1;
    ObjectId selected = ObjectId::None;
    std::vector<Link> path;
    bool revealsGarbage = true;
};

QString numberOf(ObjectId object);
QString addressText(HeapOffset address);
/// "to 0x18" or "stays", for an object that has a destination.
QString destinationText(const ObjectState& object);

}  // namespace gclab::ui
