#include "core/replay/replay.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/replay/reachability.h"

namespace gclab {
namespace {

ObjectState stateAt(const ObjectHistory& object, StepIndex step) {
    const ObjectHistory::Standing& standing = object.standing.at(step);
    ObjectState state{.id = object.id,
                      .type = object.type,
                      .address = standing.address,
                      .size = object.size,
                      .line = object.line,
                      .colour = standing.colour,
                      .original = standing.original,
                      .destination = standing.destination,
                      .count = standing.count,
                      .age = standing.age,
                      .pinning = standing.pinning};
    state.parts.reserve(object.parts.size());
    for (const ObjectHistory::Part& part : object.parts)
        if (const Value& value = part.value.at(step); !part.isHiddenWhileNull || value.text != "null")
            state.parts.push_back({part.role, part.name, part.offset, part.size, value});
    return state;
}

// A temporary counts only while nothing else holds the object, so that counts follow what the source shows.
void countFrameReferences(Moment& moment) {
    for (const bool temporaries : {false, true}) {
        for (const RootGroup& group : moment.roots) {
            for (const Variable& variable : group.variables) {
                const ObjectState* object = moment.find(variable.value.target);
                if (group.kind != RootGroup::Kind::Frame || variable.dead || object == nullptr ||
                    !object->count)
                    continue;
                if (temporaries ? *object->count == 0 : !isUnnamedRoot(variable.name))
                    ++*moment.objects[object - moment.objects.data()].count;
            }
        }
    }
}

}  // namespace

Replay::Replay(StepRecord record) : record_{std::move(record)} {}

Moment Replay::momentAt(StepIndex step) const {
    Moment moment{.tracing = record_.tracing.at(step),
                  .areas = record_.areas.at(step),
                  .pointers = record_.pointers.at(step),
                  .stretches = record_.stretches.at(step),
                  .lists = record_.lists.at(step),
                  .outputLength = record_.outputLength.at(step)};
    for (const History<RootGroup>& group :
         std::span{record_.rootGroups}.first(record_.rootGroupCount.at(step)))
        moment.roots.push_back(group.at(step));
    const auto isThere = [step](const ObjectHistory& object) {
        return object.first <= step && step < object.gone;
    };
    moment.objects.reserve(std::ranges::count_if(record_.objects, isThere));
    for (const ObjectHistory& object : record_.objects)
        if (isThere(object))
            moment.objects.push_back(stateAt(object, step));
    countFrameReferences(moment);
    return moment;
}

std::string Replay::nameOf(ObjectId object) const {
    const auto found = std::ranges::lower_bound(record_.objects, object, {}, &ObjectHistory::id);
    const bool isKnown = found != record_.objects.end() && found->id == object;
    return fmt::format("{} {}", isKnown ? found->type : "Object", static_cast<std::uint32_t>(object));
}

const Moment::Area* areaAt(const Moment& moment, HeapOffset address) {
    const auto area = std::ranges::find_if(moment.areas, [address](const Moment::Area& each) {
        return each.stretch.start <= address && address < each.stretch.start + each.stretch.size;
    });
    return area == moment.areas.end() ? nullptr : &*area;
}

}  // namespace gclab
