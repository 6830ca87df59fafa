#include "ui/scenes/survey.h"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace gclab::ui {
namespace {

void raiseTo(std::size_t& most, std::size_t value) {
    most = std::max(most, value);
}

void tie(Survey& survey, ObjectId from, ObjectId to, Bytes offset) {
    const auto owner = survey.tenantOf.find(from);
    const auto target = survey.tenantOf.find(to);
    if (owner == survey.tenantOf.end() || target == survey.tenantOf.end() || from == to)
        return;
    std::vector<Tenant::Tie>& ties = survey.tenants[owner->second].ties;
    const auto known = std::ranges::find(ties, target->second, &Tenant::Tie::to);
    if (known != ties.end())
        ++known->weight;
    else if (ties.size() < mostObjectsInGraph)
        ties.push_back({target->second, 1, offset});
}

/// Finds who needs a place, and when. An object keeps its place through the step that frees it.
void surveyLives(Survey& survey, const Replay& replay) {
    std::set<ObjectId> unplaced;
    for (const ObjectState& object : replay.momentAt(0).objects)
        unplaced.insert(object.id);
    std::size_t population = unplaced.size();
    std::size_t clock = 0;
    for (const Step& step : replay.steps()) {
        if (step.action == Action::Allocated && unplaced.insert(step.object).second)
            ++population;
        if (population <= mostObjectsInGraph && !unplaced.empty()) {
            ++clock;
            raiseTo(survey.mostAtOnce, population);
            for (const ObjectId id : std::exchange(unplaced, {})) {
                survey.tenantOf[id] = survey.tenants.size();
                survey.tenants.push_back({clock, std::numeric_limits<std::size_t>::max()});
                raiseTo(survey.longestName, replay.nameOf(id).size());
            }
        }
        for (const ObjectId id : step.freed) {
            population -= std::min<std::size_t>(population, 1);
            unplaced.erase(id);
            if (const auto tenant = survey.tenantOf.find(id); tenant != survey.tenantOf.end())
                survey.tenants[tenant->second].last = clock;
        }
    }
}

/// Steps that are spread evenly, the first of each kind, and the first pauses.
std::set<StepIndex> sampleOf(std::span<const Step> steps) {
    constexpr std::size_t spread = 32;
    constexpr std::uint32_t pauses = 8;
    std::set<StepIndex> sample;
    std::set<Action> seen;
    for (StepIndex index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        if (seen.insert(step.action).second || index % (steps.size() / spread + 1) == 0 ||
            (step.action == Action::PauseBegan && step.pause <= pauses))
            sample.insert(index);
    }
    return sample;
}

void surveyGraph(Survey& survey, const Moment& moment) {
    for (const RootGroup& group : moment.roots) {
        for (const Variable& variable : group.variables) {
            if (variable.value.isReference)
                raiseTo(survey.longestRoot, variable.name.size());
            if (const auto held = survey.tenantOf.find(variable.value.target); held != survey.tenantOf.end())
                ++survey.tenants[held->second].rootWeight;
        }
    }
    if (moment.objects.size() > mostObjectsInGraph)
        return;
    for (const ObjectState& object : moment.objects) {
        raiseTo(survey.mostFields, std::ranges::count_if(object.parts, isField));
        for (const ObjectPart& part : object.parts) {
            if (isField(part))
                raiseTo(survey.longestField, part.name.size() + part.value.text.size());
            tie(survey, object.id, part.value.target, part.offset);
        }
    }
}

void addExtent(Survey& survey, HeapOffset start, Bytes size) {
    HeapOffset& lowest = survey.extents.try_emplace(start + size, start).first->second;
    lowest = std::min(lowest, start);
}

void surveyMemory(Survey& survey, const Moment& moment) {
    if (moment.areas.size() >= survey.mostAreas.size())
        survey.mostAreas = moment.areas;
    raiseTo(survey.mostLists, moment.lists.size() + moment.stretches.size());
    for (const ObjectState& object : moment.objects)
        addExtent(survey, object.address, object.size);
    for (const Moment::Area& area : moment.areas)
        raiseTo(survey.longestArea, area.name.size() + area.remark.size());
    for (const Moment::Stretches& cards : moment.stretches) {
        if (cards.kind != RangeKind::DirtyCard)
            continue;
        for (const HeapStretch& card : cards.stretches) {
            if (!survey.card || card.size < survey.card->size)
                survey.card = card;
            if (const Moment::Area* area = areaAt(moment, card.start))
                survey.cardedSpaces.insert(area->space);
        }
    }
}

std::size_t mostAtOnceOf(const std::vector<Tenant>& tenants) {
    std::multiset<std::size_t> departures;
    std::size_t most = 0;
    for (const Tenant& tenant : tenants) {
        departures.erase(departures.begin(), departures.lower_bound(tenant.first));
        departures.insert(tenant.last);
        raiseTo(most, departures.size());
    }
    return most;
}

}  // namespace

Survey::Survey(const Replay& replay) {
    surveyLives(*this, replay);
    for (const StepIndex index : sampleOf(replay.steps())) {
        const Moment moment = replay.momentAt(index);
        surveyGraph(*this, moment);
        surveyMemory(*this, moment);
    }
    std::map<Bytes, std::size_t> sizes;
    for (const Step& step : replay.steps()) {
        if (step.action == Action::Stored || step.action == Action::StoreMissed)
            tie(*this, step.via.owner, step.object, 1_GiB);
        if (step.action == Action::Allocated)
            ++sizes[step.size];
        // An empty extent at the start of one area would pass for the end of an object in the one before.
        if (step.address && step.object != ObjectId::None && step.size > 0_B)
            addExtent(*this, *step.address, step.size);
    }
    for (Tenant& tenant : tenants)
        std::ranges::stable_sort(tenant.ties, {}, &Tenant::Tie::offset);
    HeapOffset lowest{std::numeric_limits<std::uint64_t>::max()};
    for (auto& [end, start] : extents | std::views::reverse)
        start = lowest = std::min(lowest, start);
    if (!sizes.empty())
        usualSize =
            std::ranges::max_element(sizes, {}, [](const auto& entry) { return entry.second; })->first;
    for (const TypeDescription& type : replay.description().types)
        wordSize = std::max(wordSize, type.referenceSize);
}

bool shareGraph(Survey& left, Survey& right) {
    const bool leftIsLonger = left.tenants.size() >= right.tenants.size();
    const Survey& longer = leftIsLonger ? left : right;
    const Survey& shorter = leftIsLonger ? right : left;
    std::vector<Tenant> tenants = longer.tenants;
    for (const auto& [object, index] : shorter.tenantOf) {
        const auto same = longer.tenantOf.find(object);
        if (same == longer.tenantOf.end() || same->second != index ||
            tenants[index].first != shorter.tenants[index].first)
            return false;
        raiseTo(tenants[index].last, shorter.tenants[index].last);
    }
    const std::size_t most = mostAtOnceOf(tenants);
    if (most > std::min(crowdOfObjects, std::max(left.mostAtOnce, right.mostAtOnce) * 3 / 2))
        return false;

    left.tenants = right.tenants = tenants;
    left.mostAtOnce = right.mostAtOnce = most;
    for (const auto need : {&Survey::mostFields, &Survey::longestName, &Survey::longestField,
                            &Survey::longestRoot, &Survey::mostLists})
        left.*need = right.*need = std::max(left.*need, right.*need);
    return true;
}

bool isField(const ObjectPart& part) {
    return part.role == ObjectPart::Role::Field || part.role == ObjectPart::Role::Referent;
}

}  // namespace gclab::ui
