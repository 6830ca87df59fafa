#include "core/profile/heap_reader.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include "core/vm/inspector.h"

namespace gclab::profile {
namespace {

bool isPartOfDelegate(const language::Type* type) {
    if (type != nullptr && type->kind == language::TypeKind::Array)
        return type->element->fullName == "System.Delegate";
    while (type != nullptr && type->fullName != "System.Delegate")
        type = type->base;
    return type != nullptr;
}

std::string nameOfRoot(const vm::RootCells& group, const vm::RootCell& cell) {
    switch (group.kind) {
        case RootGroup::Kind::Statics: return "static " + cell.name;
        case RootGroup::Kind::Frame: return cell.name + " in " + group.name;
        default: return cell.name;
    }
}

class HeapReader {
public:
    HeapReader(const vm::Machine& machine, const SiteTable& table, const Limits& limits, const StopPoll& poll)
        : inspector_{machine},
          runtime_{machine.runtime()},
          area_{runtime_.heap.collectedArea()},
          limits_{limits},
          poll_{poll},
          tags_{area_.size / smallestObjectSize + 1},
          fieldNames_(runtime_.types.size()) {
        table.forEach([this](Reference object, std::uint32_t site) {
            poll_();
            tagOf(object) = site + 1;
        });
        nameNumber("");
        heap_.objects.emplace_back();
        addresses_.emplace_back();
    }

    // The root that lasts longest best explains why an object is alive, so all that the statics reach is
    // found first.
    HeapGraph read() && {
        const std::vector<vm::RootCells> roots = inspector_.roots();
        addRootsOfKind(roots, RootGroup::Kind::Statics);
        for (const vm::RootCells& group : roots)
            if (group.kind == RootGroup::Kind::Frame)
                addFrame(group);
        addRootsOfKind(roots, RootGroup::Kind::Runtime);
        for (const Reference pinned : runtime_.heap.collector().pinnedByHandles())
            addRoot("(pinned)", pinned);
        scanAll();
        for (std::uint32_t type = 0; type < runtime_.types.size(); ++type)
            heap_.types.push_back({runtime_.types[TypeId{type}].name,
                                   isPartOfDelegate(runtime_.executable[TypeId{type}].type)});
        return {std::move(heap_), std::move(edges_)};
    }

private:
    static constexpr std::uint32_t reachedBit = std::uint32_t{1} << 31;

    /// One more than the object's site or, once it is reached, its index with `reachedBit`.
    std::uint32_t& tagOf(Reference object) {
        return tags_[(addressOf(object) - area_.start) / smallestObjectSize];
    }

    /// False for null, an object outside the heap, one that was lost for want of a write barrier, and one
    /// that `addFrame` leaves out.
    bool isFollowed(Reference object) {
        const std::uint32_t tag = area_.contains(object) ? tagOf(object) : 0;
        return (tag & reachedBit) == 0 ? tag != 0 : (tag & ~reachedBit) >= firstFollowed_;
    }

    std::uint32_t nameNumber(const std::string& name) {
        const auto [entry, isNew] = nameNumbers_.try_emplace(name, heap_.names.size());
        if (isNew)
            heap_.names.push_back(name);
        return entry->second;
    }

    void addRootsOfKind(const std::vector<vm::RootCells>& roots, RootGroup::Kind kind) {
        for (const vm::RootCells& group : roots)
            if (group.kind == kind)
                for (const vm::RootCell& cell : group.cells)
                    addCell(group, cell);
        scanAll();
    }

    /// Leaves out a frame's references to objects that the statics or its callers already hold, and a
    /// temporary's to what the frame's variables hold. If they counted, a collection in the middle of
    /// `event += handler` would show the handlers as shared by several roots, and so retained by none.
    void addFrame(const vm::RootCells& frame) {
        for (const bool isTemporary : {false, true}) {
            firstFollowed_ = static_cast<ObjectIndex>(heap_.objects.size());
            for (const vm::RootCell& cell : frame.cells)
                if ((cell.name == vm::temporaryName) == isTemporary)
                    addCell(frame, cell);
            scanAll();
        }
        firstFollowed_ = 0;
    }

    void addCell(const vm::RootCells& group, const vm::RootCell& cell) {
        if (cell.isRoot())
            addRoot(nameOfRoot(group, cell), runtime_.load(cell.slot()));
    }

    /// The frames of a recursion share one root for each variable.
    void addRoot(const std::string& name, Reference target) {
        if (!isFollowed(target))
            return;
        const auto [entry, isNew] = roots_.try_emplace(nameNumber(name), heap_.objects.size());
        if (isNew) {
            heap_.objects.push_back({.name = entry->first});
            addresses_.emplace_back();
            edges_.push_back({0, entry->second});
        }
        reach(target, {.holder = entry->second});
    }

    /// `arrival` has the holder, the field and the element by which the target is reached.
    void reach(Reference target, LiveObject arrival) {
        std::uint32_t& tag = tagOf(target);
        if ((tag & reachedBit) == 0) {
            refusePast(limits_.liveObjects, heap_.objects.size() - roots_.size(), "objects");
            arrival.site = std::exchange(tag, heap_.objects.size() | reachedBit) - 1;
            arrival.type = static_cast<std::uint32_t>(typeIdOf(runtime_.memory, target));
            arrival.size = runtime_.heap.sizeOf(target);
            heap_.objects.push_back(arrival);
            addresses_.push_back(target);
        }
        refusePast(limits_.liveReferences, edges_.size() + 1 - roots_.size(), "references");
        edges_.push_back({arrival.holder, tag & ~reachedBit});
    }

    static void refusePast(std::uint64_t limit, std::uint64_t amount, const char* what) {
        if (amount > limit)
            throw ProfileError{fmt::format(
                "More than {} {} are live, which is the most that a profile looks at. Set a smaller heap, or "
                "choose an earlier pause.",
                formatCount(limit), what)};
    }

    void scanAll() {
        for (; scanned_ < heap_.objects.size(); ++scanned_)
            if (addresses_[scanned_])
                scan(scanned_);
    }

    void scan(ObjectIndex index) {
        const Reference object = addresses_[index];
        const TypeId id{heap_.objects[index].type};
        const ObjectType& type = runtime_.types[id];
        if (type.referenceOffsets.empty())
            return;
        if (type.rank == 0)
            return scanFields(id, addressOf(object), {.holder = index});
        for (std::uint32_t element = 0, length = runtime_.lengthOf(object); element < length; ++element)
            scanFields(id, addressOf(object) + type.fixedSize + type.elementSize * element,
                       {.holder = index, .element = element});
    }

    void scanFields(TypeId id, Address start, LiveObject arrival) {
        poll_();
        const ObjectType& type = runtime_.types[id];
        for (std::size_t field = 0; field < type.referenceOffsets.size(); ++field) {
            const Bytes offset = type.referenceOffsets[field];
            const bool isWeak = type.hasReferent() && offset == type.referenceFields.referent &&
                                type.referenceFields.strength != Strength::Soft;
            if (const Reference target = runtime_.load(slotAt(start + offset));
                !isWeak && isFollowed(target)) {
                arrival.name = fieldNamesOf(id)[field];
                reach(target, arrival);
            }
        }
    }

    /// One for each of the type's reference offsets.
    const std::vector<std::uint32_t>& fieldNamesOf(TypeId id) {
        std::vector<std::uint32_t>& names = fieldNames_[static_cast<std::size_t>(id)];
        if (!names.empty())
            return names;
        const ObjectType& type = runtime_.types[id];
        const std::vector<vm::Cell> cells = inspector_.cellsOf(id);
        for (const Bytes offset : type.referenceOffsets) {
            const Bytes inObject = type.rank == 0 ? offset : type.fixedSize + offset;
            const auto cell = std::ranges::lower_bound(cells, inObject, {}, &vm::Cell::offset);
            names.push_back(cell != cells.end() && cell->offset == inObject ? nameNumber(cell->name) : 0);
        }
        return names;
    }

    vm::Inspector inspector_;
    const vm::Runtime& runtime_;
    AddressRange area_;
    const Limits& limits_;
    const StopPoll& poll_;
    SideTable<std::uint32_t> tags_;
    std::vector<std::vector<std::uint32_t>> fieldNames_;
    std::unordered_map<std::string, std::uint32_t> nameNumbers_;
    /// By name.
    std::unordered_map<std::uint32_t, ObjectIndex> roots_;
    LiveHeap heap_;
    /// One for each of the heap's objects. Null for a root.
    std::vector<Reference> addresses_;
    std::vector<Edge> edges_;
    ObjectIndex scanned_ = 0;
    /// References to the objects before this one are left out: see `addFrame`.
    ObjectIndex firstFollowed_ = 0;
};

}  // namespace

HeapGraph readHeap(const vm::Machine& machine, const SiteTable& table, const Limits& limits,
                   const StopPoll& poll) {
    return HeapReader{machine, table, limits, poll}.read();
}

}  // namespace gclab::profile
