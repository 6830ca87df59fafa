#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/events/moment.h"
#include "core/vm/machine.h"

namespace gclab::vm {

/// What a reference is called that only an unfinished expression holds.
inline constexpr const char* temporaryName = "(temporary)";

/// A number or a reference, with the name that the source gives it. A struct has one for each of its fields.
struct Cell {
    std::string name;
    /// In its object. For a root, from the start of memory.
    Bytes offset;
    /// Null for a root that the source does not name, which always holds a reference.
    const language::Type* type = nullptr;

    bool holdsReference() const { return type == nullptr || type->isReference(); }
    /// Its name in the element "[2]" of an array: "[2].next".
    std::string inElement(const std::string& element) const {
        return name.empty() ? element : element + '.' + name;
    }
};

struct RootCell : Cell {
    /// In scope, but no root.
    bool dead = false;
    /// A `ref` to a variable or a static, which is shown where it is declared.
    bool isAlias = false;
    SourcePlace declared;

    Slot slot() const { return slotAt(Address{} + offset); }
    /// Whether a collector would follow it.
    bool isRoot() const { return holdsReference() && !dead && !isAlias; }
};

struct RootCells {
    RootGroup::Kind kind = RootGroup::Kind::Frame;
    std::string name;
    std::vector<RootCell> cells;
};

/// Reads a watched program's state in the words of its source, as a debugger does. It changes nothing.
class Inspector {
public:
    explicit Inspector(const Machine& machine) : machine_{machine}, runtime_{machine.runtime()} {}

    /// As `Moment::roots` has them. Every root that holds an object of the collected heap is among them.
    std::vector<RootCells> roots() const;
    /// The fields of a class or a box, or those of an array's first element, which lack its index.
    std::vector<Cell> cellsOf(TypeId type) const;

    Bytes sizeOf(const language::Type& type) const;
    /// As C# would print a number, a character, a truth value or an enum.
    std::string textOf(Address address, const language::Type& type) const;
    /// For null, a string, or another object that is outside the collected heap.
    std::string textOf(Reference object) const;

    /// The statement that the program has stopped before.
    SourcePlace statement() const;
    /// The user's expression that is being worked out, perhaps by way of the library. Its line is zero if
    /// there is none, as between statements.
    SourcePlace expression() const;
    ModelTime now() const;

private:
    void spread(const Cell& cell, std::vector<Cell>& cells) const;
    void addVariable(const RootCell& variable, RootCells& group) const;
    void addLocal(const SourceNames::Local& local, Address frame, const Site& site, RootCells& group) const;
    /// Adds those of the slots that hold something in the heap, and that the group does not have yet.
    void addUnnamed(const std::string& name, const std::vector<Slot>& slots, RootCells& group) const;
    RootCells cellsOf(StackFrame frame) const;
    RootCells statics() const;
    RootCells runtimeRoots() const;
    std::string nameOf(const language::Method& method) const;
    SourcePlace placeOf(language::Span span) const;

    const Machine& machine_;
    const Runtime& runtime_;
};

}  // namespace gclab::vm
