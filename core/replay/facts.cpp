#include "core/replay/facts.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "core/replay/explanation.h"
#include "core/replay/reachability.h"
#include "core/settings/spelling.h"

namespace gclab {
namespace {

constexpr const char* noValue = "none";
constexpr const char* otherStep = "other";

/// What a fact is read from.
struct Viewpoint {
    const Replay& replay;
    StepIndex index;

    const Step& step() const { return replay.steps()[index]; }
    std::span<const Step> stepsSoFar() const { return replay.steps().first(index + 1); }
    Moment moment() const { return replay.momentAt(index); }

    std::string listOf(const std::vector<ObjectId>& objects) const {
        std::string names;
        for (const ObjectId object : objects)
            names += (names.empty() ? "" : ", ") + replay.nameOf(object);
        return names.empty() ? noValue : names;
    }

    std::string wordsFor(const Value& value) const {
        return value.target == ObjectId::None ? value.text : replay.nameOf(value.target);
    }
};

std::string numberOrNone(std::optional<std::uint32_t> number) {
    return number ? std::to_string(*number) : noValue;
}

bool reachesAnObject(const Step& step) {
    return step.action == Action::Marked || step.action == Action::Copied;
}

const std::map<Action, std::string>& kindsOfStep() {
    static const std::map<Action, std::string> kinds{{Action::Statement, "statement"},
                                                     {Action::Allocated, "allocation"},
                                                     {Action::Stored, "store"},
                                                     {Action::StoreMissed, "missed store"},
                                                     {Action::PauseBegan, "pause start"},
                                                     {Action::PauseEnded, "pause end"},
                                                     {Action::MarkingBegan, "marking start"},
                                                     {Action::MarkingEnded, "marking end"},
                                                     {Action::Marked, "mark"},
                                                     {Action::Scanning, "scan"},
                                                     {Action::Copied, "copy"},
                                                     {Action::Redirected, "update"},
                                                     {Action::Planned, "plan"},
                                                     {Action::Slid, "slide"},
                                                     {Action::Freed, "free"},
                                                     {Action::Abandoned, "free"},
                                                     {Action::CardDirtied, "card dirtied"},
                                                     {Action::CardScanned, "card scanned"},
                                                     {Action::Chosen, "region chosen"},
                                                     {Action::Discovered, "discovery"},
                                                     {Action::ReferentCleared, "referent cleared"},
                                                     {Action::Ended, "end"}};
    return kinds;
}

std::string kindOfStep(const Viewpoint& at) {
    const auto found = kindsOfStep().find(at.step().action);
    return found == kindsOfStep().end() ? otherStep : found->second;
}

std::string objectsInHeap(const Viewpoint& at, bool onlyGarbage) {
    const Moment moment = at.moment();
    const std::vector<ObjectId> spared = onlyGarbage ? reachableIn(moment) : std::vector<ObjectId>{};
    std::vector<ObjectId> objects;
    for (const ObjectState& object : moment.objects)
        if (!std::ranges::binary_search(spared, object.id))
            objects.push_back(object.id);
    return at.listOf(objects);
}

/// Of the latest trace, which may span several pauses if it is incremental.
std::string orderReached(const Viewpoint& at) {
    std::vector<ObjectId> order;
    bool marking = false;
    for (const Step& step : at.stepsSoFar()) {
        if (step.action == Action::MarkingBegan || (step.action == Action::PauseBegan && !marking))
            order.clear();
        marking = step.action == Action::MarkingBegan || (marking && step.action != Action::MarkingEnded);
        if (reachesAnObject(step))
            order.push_back(step.object);
    }
    return at.listOf(order);
}

std::string sizesOfStretches(const Viewpoint& at, RangeKind kind) {
    std::vector<std::uint64_t> sizes;
    for (const Moment::Stretches& list : at.moment().stretches)
        for (const HeapStretch& stretch : list.stretches)
            if (list.kind == kind)
                sizes.push_back(stretch.size.count());
    if (kind == RangeKind::DirtyCard)
        return std::to_string(sizes.size());
    return sizes.empty() ? noValue : fmt::to_string(fmt::join(sizes, ", "));
}

std::string lastLineOfOutput(const Viewpoint& at) {
    std::string_view output = std::string_view{at.replay.output()}.substr(0, at.moment().outputLength);
    output.remove_suffix(output.ends_with('\n') ? 1 : 0);
    return output.empty() ? noValue : std::string{output.substr(output.rfind('\n') + 1)};
}

using RunFact = std::string (*)(const Viewpoint&);

const std::map<std::string, RunFact>& runFacts() {
    static const std::map<std::string, RunFact> facts{
        {"step", kindOfStep},
        {"line",
         [](const Viewpoint& at) {
             return at.step().action == Action::Statement ? std::to_string(at.step().place.line) : noValue;
         }},
        {"phase",
         [](const Viewpoint& at) {
             return at.step().phase ? at.replay.description().terms.phases.at(*at.step().phase).name
                                    : noValue;
         }},
        {"pauses",
         [](const Viewpoint& at) {
             return std::to_string(std::ranges::count(at.stepsSoFar(), Action::PauseBegan, &Step::action));
         }},
        {"objects traced",
         [](const Viewpoint& at) {
             return std::to_string(std::ranges::count_if(at.stepsSoFar(), reachesAnObject));
         }},
        {"outcome",
         [](const Viewpoint& at) {
             return std::string{at.step().action == Action::Ended ? nameOf(at.replay.ending().outcome)
                                                                  : noValue};
         }},
        {"output", lastLineOfOutput},
        {"heap", [](const Viewpoint& at) { return objectsInHeap(at, false); }},
        {"garbage", [](const Viewpoint& at) { return objectsInHeap(at, true); }},
        {"order", orderReached},
        {"free blocks", [](const Viewpoint& at) { return sizesOfStretches(at, RangeKind::Free); }},
        {"dirty cards", [](const Viewpoint& at) { return sizesOfStretches(at, RangeKind::DirtyCard); }}};
    return facts;
}

std::string areaOf(const Moment& moment, const ObjectState& object) {
    const Moment::Area* area = areaAt(moment, object.address);
    return area ? area->name : noValue;
}

std::string referenceOffsetsOf(const Moment& /*moment*/, const ObjectState& object) {
    std::vector<std::uint64_t> offsets;
    for (const ObjectPart& part : object.parts)
        if (part.value.isReference)
            offsets.push_back(part.offset.count());
    return offsets.empty() ? noValue : fmt::to_string(fmt::join(offsets, ", "));
}

using ObjectFact = std::string (*)(const Moment&, const ObjectState&);

const std::map<std::string, ObjectFact>& objectFacts() {
    using In = const Moment&;
    using Of = const ObjectState&;
    static constexpr std::array colours{"white", "grey", "black"};
    static constexpr std::array pinnings{noValue, "pinned", "cemented"};
    static const std::map<std::string, ObjectFact> facts{
        {"state",
         [](In moment, Of object) -> std::string {
             return pathTo(moment, object.id).empty() ? "garbage" : "reachable";
         }},
        {"path", [](In moment, Of object) { return expressionFor(pathTo(moment, object.id)); }},
        {"colour", [](In, Of object) -> std::string { return colours.at(static_cast<int>(object.colour)); }},
        {"pin", [](In, Of object) -> std::string { return pinnings.at(static_cast<int>(object.pinning)); }},
        {"address", [](In, Of object) { return formatOffset(object.address); }},
        {"destination",
         [](In, Of object) { return object.destination ? formatOffset(*object.destination) : noValue; }},
        {"area", areaOf},
        {"size", [](In, Of object) { return std::to_string(object.size.count()); }},
        {"reference offsets", referenceOffsetsOf},
        {"count", [](In, Of object) { return numberOrNone(object.count); }},
        {"age", [](In, Of object) { return numberOrNone(object.age); }}};
    return facts;
}

std::string valueOfVariable(const Viewpoint& at, const std::string& name) {
    std::string value = noValue;
    for (const RootGroup& group : at.moment().roots)
        for (const Variable& variable : group.variables)
            if (variable.name == name)
                value = variable.dead ? "dead" : at.wordsFor(variable.value);
    return value;
}

std::string valueOfField(const Viewpoint& at, ObjectId owner, const std::string& name) {
    const Moment moment = at.moment();
    const ObjectState* object = moment.find(owner);
    if (!object)
        return "gone";
    const auto part = std::ranges::find(object->parts, name, &ObjectPart::name);
    return part == object->parts.end() ? noValue : at.wordsFor(part->value);
}

std::string placeOfPointer(const Viewpoint& at, const std::string& name) {
    const Moment moment = at.moment();
    const auto pointer = std::ranges::find(moment.pointers, name, &Moment::Pointer::name);
    return pointer == moment.pointers.end() ? noValue : formatOffset(pointer->address);
}

std::string contentsOfList(const Viewpoint& at, const std::string& name) {
    const Moment moment = at.moment();
    const auto list = std::ranges::find(moment.lists, name, &Moment::List::name);
    return list == moment.lists.end() ? noValue : at.listOf(list->objects);
}

using NamedFact = std::string (*)(const Viewpoint&, const std::string& name);

const std::map<std::string, NamedFact>& namedFacts() {
    static const std::map<std::string, NamedFact> facts{
        {"value", valueOfVariable}, {"position", placeOfPointer}, {"contents", contentsOfList}};
    return facts;
}

template <class... Tables>
[[noreturn]] void refuseFact(const std::string& typed, const Tables&... tables) {
    std::vector<std::string> known;
    const auto addNames = [&](const auto& table) {
        for (const auto& entry : table)
            known.push_back(entry.first);
    };
    (addNames(tables), ...);
    throw UnknownFact{fmt::format("there is no fact {}. {}", quoteTyped(typed), suggestionFor(typed, known))};
}

Observation observationOfThing(const Replay& replay, const std::string& fact, const std::string& thing) {
    if (const std::size_t dot = thing.rfind('.');
        fact == "value" && dot != std::string::npos && thing.find(' ') < dot) {
        const ObjectId owner = objectNamed(replay, thing.substr(0, dot));
        return [=, &replay](StepIndex step) {
            return valueOfField({replay, step}, owner, thing.substr(dot + 1));
        };
    }
    if (namedFacts().contains(fact))
        return [=, &replay](StepIndex step) { return namedFacts().at(fact)({replay, step}, thing); };
    if (!objectFacts().contains(fact))
        refuseFact(fact, objectFacts(), namedFacts());
    return [fact, id = objectNamed(replay, thing), &replay](StepIndex step) {
        const Moment moment = replay.momentAt(step);
        const ObjectState* object = moment.find(id);
        return object ? objectFacts().at(fact)(moment, *object) : "gone";
    };
}

}  // namespace

Observation observationOf(const Replay& replay, std::string_view words) {
    constexpr std::string_view of = " of ";
    if (const std::size_t split = words.find(of); split != std::string_view::npos)
        return observationOfThing(replay, std::string{words.substr(0, split)},
                                  std::string{words.substr(split + of.size())});
    const auto found = runFacts().find(std::string{words});
    if (found == runFacts().end())
        refuseFact(std::string{words}, runFacts());
    return [fact = found->second, &replay](StepIndex step) { return fact({replay, step}); };
}

void checkKindOfStep(std::string_view kind) {
    std::vector<std::string> known{otherStep};
    for (const auto& [action, name] : kindsOfStep())
        if (std::ranges::count(known, name) == 0)
            known.push_back(name);
    if (std::ranges::count(known, kind) == 0)
        throw UnknownFact{
            fmt::format("no step is called {}. {}", quoteTyped(kind), suggestionFor(kind, known))};
}

ObjectId objectNamed(const Replay& replay, std::string_view name) {
    for (const Step& step : replay.steps())
        if (step.action == Action::Allocated && replay.nameOf(step.object) == name)
            return step.object;
    throw UnknownFact{fmt::format("the program makes no object {}", quoteTyped(name))};
}

}  // namespace gclab
