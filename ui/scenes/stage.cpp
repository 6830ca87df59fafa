#include "ui/scenes/stage.h"

#include <algorithm>
#include <utility>

#include "ui/charts/wording.h"

namespace gclab::ui {

Stage::Stage(std::shared_ptr<const Replay> shown) : replay{std::move(shown)}, survey{*replay} {
    goTo(0);
}

void Stage::goTo(StepIndex to) {
    index = std::min(to, replay->steps().size() - 1);
    step = replay->steps()[index];
    before = std::exchange(moment, replay->momentAt(index));
    progress = 1;
    reachable = reachableIn(moment);
    select(selected);

    freed.clear();
    if (step.freed.empty() || index == 0)
        return;
    const Moment previous = replay->momentAt(index - 1);
    for (const ObjectId id : step.freed) {
        if (const ObjectState* object = previous.find(id))
            freed.push_back(*object);
    }
}

void Stage::select(ObjectId object) {
    selected = object;
    path = moment.find(object) ? pathTo(moment, object) : std::vector<Link>{};
}

QString Stage::nameOf(ObjectId object) const {
    return textOf(replay->nameOf(object));
}

QString Stage::textFor(const Value& value) const {
    return value.target == ObjectId::None ? textOf(value.text) : nameOf(value.target);
}

QString Stage::describe(const ObjectState& object) const {
    QString words = nameOf(object.id) + ": " + textOf(object.size) + " at " + addressText(object.address);
    if (const Moment::Area* area = areaAt(moment, object.address))
        words += ", in " + textOf(area->name);
    if (object.line > 0)
        words += ", made on line " + QString::number(object.line);
    return words + '.';
}

bool Stage::showsAsGarbage(ObjectId object) const {
    return revealsGarbage && !std::ranges::binary_search(reachable, object);
}

Emphasis Stage::emphasisOf(ObjectId owner, const std::string& name, ObjectId target) const {
    const auto isThis = [&](const Holder& holder) { return holder.owner == owner && holder.name == name; };
    // Two frames may each have a variable of that name.
    if (isThis(step.via) && (owner != ObjectId::None || target == step.object))
        return Emphasis::Focus;
    const bool onPath = std::ranges::any_of(
        path, [&](const Link& link) { return link.target == target && isThis(link.holder); });
    return onPath && revealsGarbage ? Emphasis::Selected : Emphasis::None;
}

QString numberOf(ObjectId object) {
    return QString::number(static_cast<std::uint32_t>(object));
}

QString destinationText(const ObjectState& object) {
    return object.destination == object.address ? "stays" : "to " + addressText(*object.destination);
}

QString addressText(HeapOffset address) {
    return textOf(formatOffset(address));
}

}  // namespace gclab::ui
