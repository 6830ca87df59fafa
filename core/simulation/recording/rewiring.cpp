#include "core/simulation/recording/rewiring.h"

#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <vector>

#include "core/vm/inspector.h"

namespace gclab {
namespace {

/// A slot that keeps its object alive.
struct Wire {
    /// Null for a root.
    Reference owner;
    Slot slot;
    Reference target;
    /// Null if it must be left alone: it is the library's, or a temporary, or `this`.
    const language::Type* type = nullptr;
    bool isInFrame = false;
};

/// In the order of their owners' ids, which unlike addresses is the same under every collector.
using Wiring = std::vector<Wire>;

std::set<Reference> reachedBy(const Wiring& wiring) {
    std::multimap<Reference, Reference> targets;
    for (const Wire& wire : wiring)
        targets.emplace(wire.owner, wire.target);
    std::set<Reference> reached;
    for (std::vector<Reference> pending{Reference{}}; !pending.empty();) {
        const auto [first, last] = targets.equal_range(pending.back());
        pending.pop_back();
        for (auto edge = first; edge != last; ++edge)
            if (edge->second && reached.insert(edge->second).second)
                pending.push_back(edge->second);
    }
    return reached;
}

class Rewirer {
public:
    Rewirer(vm::Machine& machine, const Census& census, std::uint32_t seed)
        : inspector_{machine}, runtime_{machine.runtime()}, census_{census}, random_{seed} {
        for (const auto& [place, object] : census.residents())
            objects_.push_back(&object);
        std::ranges::sort(objects_, {}, &Resident::id);
        addRoots();
        for (const Resident* object : objects_)
            addFields(*object);

        // Garbage is left alone: it may point at what is gone, and no barrier expects it to come back.
        const std::set<Reference> live = reachedBy(wiring_);
        std::erase_if(objects_, [&](const Resident* object) { return !live.contains(object->place); });
        std::erase_if(wiring_, [&](const Wire& wire) { return wire.owner && !live.contains(wire.owner); });
    }

    void run() {
        constexpr int attempts = 40;
        Wiring best = shuffled();
        std::size_t leastFlaw = flawOf(best);
        for (int attempt = 1; attempt < attempts && leastFlaw > 0; ++attempt) {
            runtime_.heap.pollForStop();
            Wiring other = shuffled();
            if (const std::size_t flaw = flawOf(other); flaw < leastFlaw) {
                best = std::move(other);
                leastFlaw = flaw;
            }
        }
        for (const Wire& wire : best) {
            if (wire.isInFrame)
                runtime_.heap.store(wire.slot, wire.target);
            else if (wire.target != runtime_.load(wire.slot))
                runtime_.store(wire.owner, wire.slot, wire.target);
        }
    }

private:
    void addRoots() {
        for (const vm::RootCells& group : inspector_.roots())
            for (const vm::RootCell& cell : group.cells)
                if (cell.isRoot())
                    wiring_.push_back({{},
                                       cell.slot(),
                                       runtime_.load(cell.slot()),
                                       cell.name == "this" ? nullptr : cell.type,
                                       group.kind == RootGroup::Kind::Frame});
    }

    void addFields(const Resident& object) {
        const ObjectType& type = runtime_.types[object.type];
        const bool isUsers = type.rank > 0 || !runtime_.program.isLibrary(typeOf(object).span);
        for (const vm::Cell& cell : inspector_.cellsOf(object.type)) {
            if (!cell.holdsReference() || cell.offset == type.referenceFields.referent)
                continue;
            for (std::uint64_t index = 0; index < (type.rank > 0 ? object.length : 1); ++index) {
                const Slot slot = slotAt(addressOf(object.place) + cell.offset + type.elementSize * index);
                wiring_.push_back({object.place, slot, runtime_.load(slot), isUsers ? cell.type : nullptr});
            }
        }
    }

    Wiring shuffled() {
        Wiring wiring = wiring_;
        for (Wire& wire : wiring)
            if (wire.type != nullptr && below(wire.owner ? 2 : 3) == 0)
                wire.target = targetFor(wire);
        return wiring;
    }

    /// Null, or any live object of the slot's type but the slot's own owner.
    Reference targetFor(const Wire& wire) {
        const std::vector<const Resident*>& fitting = instancesOf(*wire.type);
        const auto owner = std::ranges::equal_range(fitting, census_.idOf(wire.owner), {}, &Resident::id);
        if (fitting.size() == owner.size())
            return wire.target;
        if (below(6) == 0)
            return {};
        const auto pick = fitting.begin() + static_cast<std::ptrdiff_t>(below(fitting.size() - owner.size()));
        return pick[pick < owner.begin() ? 0 : std::ssize(owner)]->place;
    }

    /// By id.
    const std::vector<const Resident*>& instancesOf(const language::Type& type) {
        const auto [entry, isNew] = instances_.try_emplace(&type);
        if (isNew)
            for (const Resident* object : objects_)
                if (runtime_.program.isInstance(typeOf(*object), type))
                    entry->second.push_back(object);
        return entry->second;
    }

    /// By how many objects it misses the aim, which is that from a half to four fifths of them survive.
    std::size_t flawOf(const Wiring& wiring) const {
        const std::set<Reference> reached = reachedBy(wiring);
        const std::size_t survivors = std::ranges::count_if(
            objects_, [&](const Resident* object) { return reached.contains(object->place); });
        const std::size_t fewest = (objects_.size() + 1) / 2;
        const std::size_t most = std::max(fewest, objects_.size() * 4 / 5);
        return survivors < fewest ? fewest - survivors : survivors - std::min(survivors, most);
    }

    const language::Type& typeOf(const Resident& object) const {
        return *runtime_.executable[object.type].type;
    }
    // The standard fixes the engine's numbers, but not those of its distributions.
    std::size_t below(std::size_t limit) { return random_() % limit; }

    const vm::Inspector inspector_;
    vm::Runtime& runtime_;
    const Census& census_;
    std::mt19937 random_;
    /// The live ones, by id.
    std::vector<const Resident*> objects_;
    std::map<const language::Type*, std::vector<const Resident*>> instances_;
    Wiring wiring_;
};

}  // namespace

void rewire(vm::Machine& machine, const Census& census, std::uint32_t seed) {
    if (seed != 0)
        Rewirer{machine, census, seed}.run();
}

}  // namespace gclab
