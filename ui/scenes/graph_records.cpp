#include "ui/scenes/graph_records.h"

#include <algorithm>
#include <set>
#include <string_view>

#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

/// Where not all fields have a row, those that hold arrows come first, and the last row stands for the rest.
std::vector<const ObjectPart*> fieldsToShow(const ObjectState& object, std::size_t rows) {
    std::vector<const ObjectPart*> fields;
    for (const ObjectPart& part : object.parts) {
        if (isField(part))
            fields.push_back(&part);
    }
    if (fields.size() <= rows)
        return fields;
    std::ranges::stable_partition(fields, [](const ObjectPart* part) { return part->value.isReference; });
    // A small record can do without that row, unless it would pass for a shorter array.
    const bool isArray = std::ranges::count(object.parts, ObjectPart::Role::Length, &ObjectPart::role) > 0;
    fields.resize(!isArray && !fields[rows]->value.isReference && rows < 4 ? rows : rows - 1);
    std::ranges::sort(fields);
    return fields;
}

GraphRecord recordOf(const Stage& stage, const ObjectState& object, const Coat& coat, std::size_t rows) {
    GraphRecord record{
        .object = &object, .title = stage.nameOf(object.id), .number = numberOf(object.id), .coat = coat};
    const std::vector<const ObjectPart*> shown = rows > 0 ? fieldsToShow(object, rows) : decltype(shown){};
    for (const ObjectPart* part : shown)
        record.fields.push_back({textOf(part->name),
                                 part->value.target == ObjectId::None ? textOf(part->value.text) : QString{},
                                 stage.emphasisOf(object.id, part->name, part->value.target)});
    const auto hidden = static_cast<std::size_t>(std::ranges::count_if(object.parts, isField)) - shown.size();
    if (hidden > 0 && shown.size() < rows)
        record.fields.push_back({"more…"});

    for (const ObjectPart& part : object.parts) {
        if (part.value.target == ObjectId::None)
            continue;
        const auto row = static_cast<std::size_t>(std::ranges::find(shown, &part) - shown.begin());
        record.references.push_back({row < record.fields.size() ? std::optional{row} : std::nullopt,
                                     part.value.target, part.role == ObjectPart::Role::Referent,
                                     stage.emphasisOf(object.id, part.name, part.value.target)});
    }
    return record;
}

struct TypeTally {
    const ObjectState* first = nullptr;
    std::size_t record = 0;
    std::uint64_t count = 0;
    std::uint64_t garbage = 0;
    std::uint64_t marked = 0;
};

GraphRecord recordOf(const Stage& stage, const Marks& marks, std::string_view type, const TypeTally& tally) {
    GraphRecord record{.object = tally.first,
                       .title = countText(tally.count) + " × " + textOf(type),
                       .number = "×" + shortCountText(tally.count),
                       .coat = marks.plainCoat(),
                       .isGroup = true};
    if (stage.revealsGarbage)
        record.fields = {{"reachable", countText(tally.count - tally.garbage)},
                         {"garbage", countText(tally.garbage)}};
    if (stage.moment.tracing)
        record.fields.push_back({"reached", countText(tally.marked)});
    return record;
}

/// One arrow for each pair of records that any reference joins.
void joinGroups(GraphRecords& graph, const Stage& stage) {
    std::set<std::pair<std::size_t, std::size_t>> joined;
    for (const ObjectState& object : stage.moment.objects) {
        const std::size_t from = graph.recordOf.at(object.id);
        for (const ObjectPart& part : object.parts) {
            const auto to = graph.recordOf.find(part.value.target);
            if (graph.records[from].isGroup && to != graph.recordOf.end() &&
                joined.insert({from, to->second}).second)
                graph.records[from].references.push_back(
                    {{},
                     part.value.target,
                     part.role == ObjectPart::Role::Referent,
                     stage.emphasisOf(object.id, part.name, part.value.target)});
        }
    }
}

}  // namespace

bool needsGrouping(const Stage& stage) {
    const auto hasNoPlace = [&](const ObjectState& object) {
        return !stage.survey.tenantOf.contains(object.id);
    };
    return stage.moment.objects.size() + stage.freed.size() > mostObjectsInGraph ||
           std::ranges::any_of(stage.moment.objects, hasNoPlace) ||
           std::ranges::any_of(stage.freed, hasNoPlace);
}

GraphRecords recordsOfObjects(const Stage& stage, const Marks& marks, std::size_t fieldRows) {
    GraphRecords graph;
    const auto add = [&](const ObjectState& object, bool isFreed) {
        graph.recordOf[object.id] = graph.records.size();
        GraphRecord& record = graph.records.emplace_back(
            recordOf(stage, object, isFreed ? marks.freedCoat() : marks.coatOf(object), fieldRows));
        record.tenant = stage.survey.tenantOf.at(object.id);
        record.isFreed = isFreed;
    };
    for (const ObjectState& object : stage.moment.objects)
        add(object, false);
    for (const ObjectState& object : stage.freed)
        add(object, true);
    return graph;
}

GraphRecords recordsOfTypes(const Stage& stage, const Marks& marks) {
    constexpr std::size_t mostTypes = 24;
    GraphRecords graph;
    std::map<std::string_view, TypeTally> tallies;
    std::vector<const ObjectState*> singled;
    for (const ObjectState& object : stage.moment.objects) {
        if (object.id == stage.step.object || object.id == stage.selected) {
            singled.push_back(&object);
            continue;
        }
        const bool isNamed = tallies.size() < mostTypes || tallies.contains(object.type);
        const TypeTally fresh{&object, tallies.size()};
        TypeTally& tally =
            tallies.try_emplace(isNamed ? std::string_view{object.type} : "others", fresh).first->second;
        ++tally.count;
        tally.garbage += stage.showsAsGarbage(object.id) ? 1 : 0;
        tally.marked += object.colour != Colour::White ? 1 : 0;
        graph.recordOf[object.id] = tally.record;
    }
    graph.records.resize(tallies.size());
    for (const auto& [type, tally] : tallies)
        graph.records[tally.record] = recordOf(stage, marks, type, tally);
    for (const ObjectState* object : singled) {
        graph.recordOf[object->id] = graph.records.size();
        graph.records.push_back(recordOf(stage, *object, marks.coatOf(*object), 3));
    }
    for (std::size_t index = 0; index < graph.records.size(); ++index)
        graph.records[index].tenant = index;
    joinGroups(graph, stage);
    return graph;
}

std::vector<Tenant> tenantsOf(const GraphRecords& graph) {
    std::vector<Tenant> tenants(graph.records.size());
    for (const GraphRecord& record : graph.records) {
        for (const GraphRecord::Reference& reference : record.references) {
            // Only the types are tied, so that they stay put while the single objects come and go.
            const auto to = graph.recordOf.find(reference.target);
            if (to != graph.recordOf.end() && to->second != record.tenant && record.isGroup &&
                graph.records[to->second].isGroup)
                tenants[record.tenant].ties.push_back({to->second, 1});
        }
    }
    return tenants;
}

}  // namespace gclab::ui
