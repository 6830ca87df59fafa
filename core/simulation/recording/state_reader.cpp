#include "core/simulation/recording/state_reader.h"

#include <algorithm>

namespace gclab {
namespace {

// A root takes about as long to read as this many fields, since its name and its scope must be found.
constexpr std::uint64_t effortOfRoot = 40;

template <class Named, class Member>
std::size_t totalLength(const std::vector<Named>& lists, Member member) {
    std::size_t total = lists.size();
    for (const Named& list : lists)
        total += (list.*member).size() / 8;
    return total;
}

}  // namespace

StateReader::StateReader(vm::Machine& machine, const Census& census, StepRecord& record)
    : inspector_{machine},
      heap_{machine.runtime().heap},
      stringType_{machine.runtime().executable.stringType},
      census_{census},
      record_{record} {}

void StateReader::readRoots() {
    std::unordered_map<std::uint64_t, SeenRoot> seen;
    std::vector<RootGroup> groups;
    for (vm::RootCells& cells : inspector_.roots()) {
        RootGroup& group = groups.emplace_back(RootGroup{cells.kind, std::move(cells.name), {}});
        for (const vm::RootCell& cell : cells.cells)
            group.variables.push_back(read(cell, seen));
        effort_ += effortOfRoot * (1 + cells.cells.size());
    }
    roots_ = std::move(seen);
    if (const Step& last = record_.steps.back(); last.action == Action::Allocated)
        showAsTemporary(last.object, groups);

    record_.rootGroups.resize(std::max(record_.rootGroups.size(), groups.size()));
    keep(record_.rootGroupCount, groups.size());
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const std::size_t weight = 1 + groups[index].variables.size();
        keep(record_.rootGroups[index], std::move(groups[index]), weight);
    }
}

Variable StateReader::read(const vm::RootCell& cell,
                           std::unordered_map<std::uint64_t, SeenRoot>& seen) const {
    Variable variable{.name = cell.name, .dead = cell.dead, .declared = cell.declared};
    if (!cell.holdsReference()) {
        variable.value.text = inspector_.textOf(addressOf(cell.slot()), *cell.type);
        return variable;
    }
    if (cell.isAlias) {
        variable.value.text = "ref";
        return variable;
    }
    const Reference held = heap_.load(cell.slot());
    const auto before = roots_.find(cell.offset.count());
    const SeenRoot previous = before == roots_.end() ? SeenRoot{} : before->second;
    variable.value = referenceTo(held, previous.target);
    // No collector updates a dead variable, so its address says nothing once its object has moved or gone.
    if (cell.dead && held == previous.held && heap_.collectedArea().contains(held)) {
        const bool remains = previous.target != ObjectId::None &&
                             record_.objects[indexOf(previous.target)].gone > step() &&
                             !std::ranges::binary_search(record_.steps.back().freed, previous.target);
        variable.value.target = remains ? previous.target : ObjectId::None;
        variable.value.text = remains ? "" : "(stale)";
    }
    seen[cell.offset.count()] = {cell.name, held, variable.value.target};
    return variable;
}

// A collector changes where a slot points, but never to what. In the middle of its work the address may
// be one that the object has left, or has yet to reach.
Value StateReader::referenceTo(Reference held, ObjectId previous) const {
    if (!heap_.collectedArea().contains(held))
        return {.text = inspector_.textOf(held), .isReference = true};
    const bool isCollectorsDoing = census_.inPause() || record_.steps.back().action == Action::PauseEnded;
    const ObjectId target = isCollectorsDoing && previous != ObjectId::None ? previous : census_.idOf(held);
    return {target == ObjectId::None ? "(stale)" : "", true, target, offsetOf(held)};
}

// An object that a native has just allocated is in no slot yet, and would look like garbage.
void StateReader::showAsTemporary(ObjectId object, std::vector<RootGroup>& groups) const {
    if (std::ranges::any_of(roots_, [&](const auto& root) { return root.second.target == object; }))
        return;
    const auto innermost =
        std::ranges::find(groups.rbegin(), groups.rend(), RootGroup::Kind::Frame, &RootGroup::kind);
    if (innermost != groups.rend())
        innermost->variables.push_back(
            {.name = vm::temporaryName, .value = {"", true, object, record_.steps.back().address}});
}

void StateReader::readHeap(const Hints& hints) {
    for (const ObjectId object : record_.steps.back().freed) {
        if (const std::size_t index = indexOf(object); index < watched_.size()) {
            record_.objects[index].gone = step();
            watched_[index] = {};
        }
    }
    addNewObjects();
    for (const auto& [place, object] : census_.residents())
        read(object);
    readWorkings(hints);
    keep(record_.tracing, census_.isTracing());
    keep(record_.outputLength, record_.output.size());
}

void StateReader::readWorkings(const Hints& hints) {
    Workings workings = heap_.collector().workings();
    const auto stretchOf = [&](AddressRange range) { return HeapStretch{offsetOf(range.start), range.size}; };

    std::vector<Moment::Area> areas;
    areas.reserve(workings.areas.size());
    for (Workings::Area& area : workings.areas)
        areas.push_back({std::move(area.name), area.space, stretchOf(area.range), std::move(area.remark)});
    effort_ += 8 * areas.size();
    keep(record_.areas, std::move(areas), workings.areas.size());

    std::vector<Moment::Pointer> pointers;
    for (const Workings::Pointer& pointer : workings.pointers)
        if (std::ranges::count(hints.pointers, pointer.name, &Workings::Pointer::name) == 0)
            pointers.push_back({pointer.name, offsetOf(pointer.address)});
    for (const Workings::Pointer& pointer : hints.pointers)
        pointers.push_back({pointer.name, offsetOf(pointer.address)});
    keep(record_.pointers, std::move(pointers));

    std::vector<Moment::Stretches> stretches;
    for (Workings::Ranges& list : workings.ranges) {
        stretches.push_back({std::move(list.name), list.kind, {}});
        std::ranges::transform(list.ranges, std::back_inserter(stretches.back().stretches), stretchOf);
        effort_ += list.ranges.size();
    }
    keep(record_.stretches, std::move(stretches), totalLength(workings.ranges, &Workings::Ranges::ranges));

    std::vector<Moment::List> lists = census_.workLists();
    lists.insert(lists.end(), hints.lists.begin(), hints.lists.end());
    for (Workings::Objects& list : workings.lists) {
        std::erase_if(lists, [&](const Moment::List& other) { return other.name == list.name; });
        lists.push_back({std::move(list.name), {}});
        for (const Reference object : list.objects)
            if (const ObjectId id = census_.idOf(object); id != ObjectId::None)
                lists.back().objects.push_back(id);
        effort_ += 4 * list.objects.size();
    }
    const std::size_t weight = totalLength(lists, &Moment::List::objects);
    keep(record_.lists, std::move(lists), weight);
}

Holder StateReader::holderOf(Slot slot) const {
    if (const Resident* owner = census_.ownerOf(slot)) {
        const ObjectHistory::Part* part = partAt(*owner, slot);
        return {owner->id, part ? part->name : ""};
    }
    const auto root = roots_.find(slot.offset());
    return {ObjectId::None, root == roots_.end() ? "" : root->second.name};
}

ObjectId StateReader::targetOf(Slot slot) const {
    if (const Resident* owner = census_.ownerOf(slot)) {
        const ObjectHistory::Part* part = partAt(*owner, slot);
        return part ? part->value.latest().target : ObjectId::None;
    }
    const auto root = roots_.find(slot.offset());
    return root == roots_.end() ? ObjectId::None : root->second.target;
}

ObjectId StateReader::referentOf(const Resident& reference) const {
    const ObjectType& type = heap_.types()[reference.type];
    return type.hasReferent() ? targetOf(type.referenceFields.referentOf(reference.place)) : ObjectId::None;
}

const ObjectHistory::Part* StateReader::partAt(const Resident& object, Slot slot) const {
    const std::size_t index = indexOf(object.id);
    if (index == record_.objects.size())
        return nullptr;
    const std::vector<ObjectHistory::Part>& parts = record_.objects[index].parts;
    const auto part = std::ranges::lower_bound(parts, addressOf(slot) - addressOf(object.place), {},
                                               &ObjectHistory::Part::offset);
    return part == parts.end() ? nullptr : &*part;
}

// Ids have gaps only among the objects that were made before the record began, so most need no search.
std::size_t StateReader::indexOf(ObjectId object) const {
    const std::vector<ObjectHistory>& objects = record_.objects;
    if (objects.empty() || object > objects.back().id)
        return objects.size();
    const std::size_t fromEnd =
        static_cast<std::size_t>(objects.back().id) - static_cast<std::size_t>(object);
    if (fromEnd < objects.size() && objects[objects.size() - 1 - fromEnd].id == object)
        return objects.size() - 1 - fromEnd;
    const auto found = std::ranges::lower_bound(objects, object, {}, &ObjectHistory::id);
    return found->id == object ? found - objects.begin() : objects.size();
}

std::optional<HeapOffset> StateReader::offsetOf(Reference object) const {
    return object ? std::optional{offsetOf(addressOf(object))} : std::nullopt;
}

}  // namespace gclab
