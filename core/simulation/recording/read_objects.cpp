#include <algorithm>

#include <fmt/format.h>

#include "core/simulation/recording/state_reader.h"

namespace gclab {
namespace {

// Past this many of an array's elements, only those that hold references are shown.
constexpr std::uint64_t shownElements = 32;

}  // namespace

std::uint64_t StateReader::weightOf(const Resident& object) const {
    const ObjectType& type = heap_.types()[object.type];
    return type.rank == 0 ? type.fixedSize / 8_B : object.length * type.referenceOffsets.size();
}

void StateReader::addNewObjects() {
    const ObjectId newest = record_.objects.empty() ? ObjectId::None : record_.objects.back().id;
    if (step() > 0 && record_.steps.back().action != Action::Allocated)
        return;
    std::vector<const Resident*> added;
    for (const auto& [place, object] : census_.residents())
        if (object.id > newest)
            added.push_back(&object);
    std::ranges::sort(added, {}, &Resident::id);
    for (const Resident* object : added)
        add(*object);
}

void StateReader::add(const Resident& object) {
    using Role = ObjectPart::Role;
    const ObjectType& type = heap_.types()[object.type];
    ObjectHistory& history = record_.objects.emplace_back(ObjectHistory{
        .id = object.id, .type = type.name, .size = object.size, .line = object.line, .first = step()});
    std::vector<Watched>& watched = watched_.emplace_back();
    const auto addFixed = [&](Role role, std::string name, Bytes offset, Bytes size, std::string text) {
        history.parts.push_back({role, std::move(name), offset, size});
        keep(history.parts.back().value, Value{.text = std::move(text)});
    };

    addFixed(Role::Header, "header", 0_B, heap_.types().layout().headerSize, type.name);
    if (type.elementSize != 0_B)
        addFixed(Role::Length, "length", type.lengthOffset, 4_B, std::to_string(object.length));
    if (object.type == stringType_) {
        addFixed(Role::Field, "text", type.fixedSize, type.elementSize * object.length,
                 inspector_.textOf(object.place));
    } else if (type.rank > 0) {
        addElements(object, history, watched);
    } else {
        for (const vm::Cell& cell : inspector_.cellsOf(object.type)) {
            watch(cell, history, watched);
            if (cell.offset == type.referenceFields.referent)
                history.parts.back().role = Role::Referent;
        }
    }
    kept_ += 2 + history.parts.size();
}

void StateReader::addElements(const Resident& array, ObjectHistory& history,
                              std::vector<Watched>& watched) const {
    const ObjectType& type = heap_.types()[array.type];
    const std::vector<vm::Cell> cells = inspector_.cellsOf(array.type);
    const std::uint64_t count =
        type.referenceOffsets.empty() ? std::min<std::uint64_t>(array.length, shownElements) : array.length;
    for (std::uint64_t index = 0; index < count; ++index) {
        for (const vm::Cell& cell : cells) {
            if (index >= shownElements && !cell.holdsReference())
                continue;
            watch(
                {cell.inElement(indexText(array, index)), cell.offset + type.elementSize * index, cell.type},
                history, watched);
            history.parts.back().isHiddenWhileNull = index >= shownElements;
        }
    }
}

void StateReader::watch(const vm::Cell& cell, ObjectHistory& history, std::vector<Watched>& watched) const {
    const Bytes size = inspector_.sizeOf(*cell.type);
    watched.push_back({cell.offset, size, cell.type, static_cast<std::uint32_t>(history.parts.size())});
    history.parts.push_back({ObjectPart::Role::Field, cell.name, cell.offset, size});
}

std::string StateReader::indexText(const Resident& array, std::uint64_t index) const {
    const ObjectType& type = heap_.types()[array.type];
    std::vector<std::uint64_t> indices(type.rank);
    for (int dimension = type.rank - 1; dimension > 0; --dimension) {
        const auto length = heap_.memory().read<std::uint32_t>(addressOf(array.place) +
                                                               type.dimensionOffset(array.length, dimension));
        indices[dimension] = index % length;
        index /= length;
    }
    indices.front() = index;
    return fmt::format("[{}]", fmt::join(indices, ", "));
}

void StateReader::read(const Resident& object) {
    const std::size_t index = indexOf(object.id);
    ObjectHistory& history = record_.objects[index];
    const ObjectNotes notes = heap_.collector().notesOn(object.place);
    keep(history.standing, {offsetOf(addressOf(object.place)), object.colour, offsetOf(object.original),
                            offsetOf(object.destination), notes.count, notes.age, notes.pinning});

    const Memory memory = heap_.memory();
    effort_ += 2 + watched_[index].size() / 2;
    for (Watched& cell : watched_[index]) {
        const Address address = addressOf(object.place) + cell.offset;
        // To read a whole word and shift the excess out is far quicker than a copy of variable length.
        const std::uint64_t bits = memory.read<std::uint64_t>(address) << (64 - 8 * cell.size.count());
        if (std::exchange(cell.bits, bits) == bits)
            continue;
        History<Value>& value = history.parts[cell.part].value;
        keep(value, cell.type->isReference() ? referenceTo(heap_.load(slotAt(address)), value.latest().target)
                                             : Value{.text = inspector_.textOf(address, *cell.type)});
    }
}

}  // namespace gclab
