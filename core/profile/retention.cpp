#include "core/profile/retention.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "core/profile/tally.h"

namespace gclab::profile {
namespace {

bool isRoot(const LiveObject& object) {
    return object.site == LiveObject::none;
}

void findDominators(std::vector<LiveObject>& objects, std::vector<Edge> edges, const StopPoll& poll) {
    const auto count = static_cast<ObjectIndex>(objects.size());
    const std::vector<std::uint32_t> dominators = immediateDominators(count, std::move(edges), poll);
    for (ObjectIndex index = count; --index > 0;) {
        LiveObject& object = objects[index];
        object.dominator = dominators[index];
        object.retained += object.size;
        objects[object.dominator].retained += object.retained;
    }
}

/// Puts each object in a retainer.
class Grouping {
public:
    explicit Grouping(LiveHeap& heap) : heap_{heap}, retainers_{heap.retainers} {
        retainers_.push_back({.name = "(all)"});
    }

    /// Gives each object's retainer.
    std::vector<std::uint32_t> run(const StopPoll& poll) {
        std::vector<std::uint32_t> retainerOf(heap_.objects.size());
        for (ObjectIndex index = 1; index < heap_.objects.size(); ++index) {
            poll();
            const LiveObject& object = heap_.objects[index];
            if (isRoot(object)) {
                retainerOf[index] = add(heap_.names[object.name], 0, index);
                continue;
            }
            retainerOf[index] =
                placeFor(index, object.dominator == 0 ? severalRoots() : retainerOf[object.dominator]);
            count(retainers_[retainerOf[index]].own, object.size);
        }
        addUp();
        return retainerOf;
    }

private:
    std::uint32_t add(std::string name, std::uint32_t parent, ObjectIndex example) {
        retainers_.push_back({.name = std::move(name),
                              .example = example,
                              .parent = parent,
                              .depth = retainers_[parent].depth + 1});
        return static_cast<std::uint32_t>(retainers_.size() - 1);
    }

    std::uint32_t severalRoots() {
        if (severalRoots_ == 0)
            severalRoots_ = add("(several roots)", 0, 0);
        return severalRoots_;
    }

    std::uint32_t typeOf(std::uint32_t retainer) const {
        return heap_.objects[retainers_[retainer].example].type;
    }

    /// `above` is its dominator's retainer.
    std::uint32_t placeFor(ObjectIndex index, std::uint32_t above) {
        const LiveObject& object = heap_.objects[index];
        if (typeOf(above) == object.type)
            return above;
        const bool showsField = object.holder == object.dominator && !heap_.types[typeOf(above)].isDelegate;
        const std::uint32_t field = showsField ? object.name : 0;
        const auto [entry, isNew] = places_.try_emplace({above, object.type, field}, above);
        if (isNew) {
            std::uint32_t& place = entry->second;
            while (place != 0 && typeOf(place) != object.type)
                place = retainers_[place].parent;
            if (place == 0)
                place = add((field == 0 ? "" : heap_.names[field] + ": ") + heap_.typeName(object.type),
                            above, index);
        }
        return entry->second;
    }

    void addUp() {
        for (auto index = static_cast<std::uint32_t>(retainers_.size()); index-- > 0;) {
            Retainer& retainer = retainers_[index];
            addTo(retainer.retained, retainer.own);
            std::ranges::reverse(retainer.children);
            std::ranges::stable_sort(retainer.children, std::greater{}, [this](std::uint32_t child) {
                return retainers_[child].retained.bytes;
            });
            if (index == 0 || retainer.retained.objects == 0)
                continue;
            addTo(retainers_[retainer.parent].retained, retainer.retained);
            retainers_[retainer.parent].children.push_back(index);
        }
    }

    LiveHeap& heap_;
    std::vector<Retainer>& retainers_;
    /// By the retainer above, the type and the field.
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, std::uint32_t> places_;
    std::uint32_t severalRoots_ = 0;
};

/// The dominator tree laid out so that each object is followed by all that it dominates.
struct Preorder {
    explicit Preorder(const std::vector<LiveObject>& all) : objects(all.size()), treeSize(all.size(), 1) {
        for (auto index = static_cast<ObjectIndex>(all.size()); --index > 0;)
            treeSize[all[index].dominator] += treeSize[index];
        std::vector<std::uint32_t> nextFree(all.size(), 1);
        for (ObjectIndex index = 1; index < all.size(); ++index) {
            std::uint32_t& place = nextFree[all[index].dominator];
            objects[place] = index;
            nextFree[index] = place + 1;
            place += treeSize[index];
        }
    }

    std::vector<ObjectIndex> objects;
    /// By object.
    std::vector<std::uint32_t> treeSize;
};

/// For each kind, what its objects retain. One that another of its kind dominates is not counted again.
std::vector<Bytes> retainedByKind(const LiveHeap& heap, const Preorder& order,
                                  std::uint32_t LiveObject::*kindOf, std::size_t kinds,
                                  const StopPoll& poll) {
    std::vector<Bytes> retained(kinds);
    std::vector<std::uint32_t> countedUpTo(kinds);
    for (std::uint32_t place = 0; place < order.objects.size(); ++place) {
        poll();
        const LiveObject& object = heap.objects[order.objects[place]];
        if (isRoot(object) || place < countedUpTo[object.*kindOf])
            continue;
        retained[object.*kindOf] += object.retained;
        countedUpTo[object.*kindOf] = place + order.treeSize[order.objects[place]];
    }
    return retained;
}

/// For each kind, its first object in the retainer that has the most bytes of it.
std::vector<std::optional<ObjectIndex>> examplesByKind(const LiveHeap& heap,
                                                       const std::vector<std::uint32_t>& retainerOf,
                                                       std::uint32_t LiveObject::*kindOf, std::size_t kinds,
                                                       const StopPoll& poll) {
    struct Share {
        ObjectIndex first = 0;
        Bytes bytes;
    };
    std::vector<std::map<std::uint32_t, Share>> shares(kinds);
    for (ObjectIndex index = 0; index < heap.objects.size(); ++index) {
        poll();
        if (const LiveObject& object = heap.objects[index]; !isRoot(object))
            shares[object.*kindOf].try_emplace(retainerOf[index], Share{index}).first->second.bytes +=
                object.size;
    }
    std::vector<std::optional<ObjectIndex>> examples(kinds);
    for (std::size_t kind = 0; kind < kinds; ++kind)
        if (!shares[kind].empty())
            examples[kind] = std::ranges::max_element(shares[kind], {}, [](const auto& entry) {
                                 return entry.second.bytes;
                             })->second.first;
    return examples;
}

}  // namespace

void analyseRetention(MemoryProfile& profile, std::vector<Edge> edges, const StopPoll& poll) {
    LiveHeap& heap = profile.heap;
    findDominators(heap.objects, std::move(edges), poll);
    const std::vector<std::uint32_t> retainerOf = Grouping{heap}.run(poll);
    const Preorder order{heap.objects};

    const std::size_t sites = profile.sites.size();
    const auto bySite = retainedByKind(heap, order, &LiveObject::site, sites, poll);
    const auto siteExamples = examplesByKind(heap, retainerOf, &LiveObject::site, sites, poll);
    for (std::size_t site = 0; site < sites; ++site) {
        profile.sites[site].retained = bySite[site];
        profile.sites[site].example = siteExamples[site];
    }
    const auto byType = retainedByKind(heap, order, &LiveObject::type, heap.types.size(), poll);
    const auto typeExamples = examplesByKind(heap, retainerOf, &LiveObject::type, heap.types.size(), poll);
    for (Population& population : profile.types) {
        population.retained = byType[population.type];
        population.example = typeExamples[population.type];
    }
}

}  // namespace gclab::profile
