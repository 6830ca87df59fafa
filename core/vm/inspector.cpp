#include "core/vm/inspector.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/vm/natives/number_format.h"
#include "core/vm/stored_numbers.h"
#include "core/vm/utf8.h"

namespace gclab::vm {
namespace {

using language::TypeKind;

constexpr std::size_t longestShownString = 40;

std::string asLiteral(std::u16string_view text, char quote) {
    std::string literal{quote};
    for (const char byte : toUtf8(text.substr(0, longestShownString))) {
        if (byte == '\n')
            literal += "\\n";
        else if (byte == quote || byte == '\\')
            literal += {'\\', byte};
        else if (static_cast<unsigned char>(byte) < ' ')
            literal += fmt::format("\\u{:04x}", static_cast<int>(byte));
        else
            literal += byte;
    }
    return literal + (text.size() > longestShownString ? "…" : "") + quote;
}

std::string textOfIntegral(std::int64_t value, const language::Type& type) {
    if (type.kind == TypeKind::Bool)
        return value != 0 ? "true" : "false";
    if (type.kind == TypeKind::Char)
        return asLiteral(std::u16string(1, static_cast<char16_t>(value)), '\'');
    return textOfInteger(value, type);
}

/// What lowering makes, such as a closure or the place where a delegate is kept, is written nowhere.
bool isWritten(language::Span span) {
    return span.end > 0;
}

/// A handle's or a native array's own numbers say nothing to the program's author.
bool isOpaque(const language::Type& type) {
    return type.kind == TypeKind::Struct && (type.fullName.starts_with("GcLab.") ||
                                             type.fullName == "System.Runtime.InteropServices.GCHandle");
}

/// The library has fields that only give an object the size that it has in a real runtime.
bool isPadding(const language::Program& program, const language::Field& field) {
    return field.name.starts_with("unused") && program.isLibrary(field.span);
}

/// Empty for a temporary. The body of an iterator or a lambda runs on an object that the source has no name
/// for.
std::string nameOfLocal(const language::Variable& variable, const language::Method& method) {
    if (!variable.name.empty() || &variable != method.self)
        return variable.name;
    return variable.type->name.starts_with("iterator of ") ? "iterator" : "delegate";
}

}  // namespace

std::vector<RootCells> Inspector::roots() const {
    std::vector<RootCells> groups;
    for (const StackFrame frame : machine_.frames()) {
        const language::Method* method = frame.site().method;
        RootCells group = cellsOf(frame);
        if (group.cells.empty() && (method == nullptr || runtime_.program.isLibrary(method->span)))
            continue;
        group.name = method ? nameOf(*method) : "start";
        groups.push_back(std::move(group));
    }
    groups.push_back(statics());
    groups.push_back(runtimeRoots());
    std::erase_if(groups, [](const RootCells& group) {
        return group.kind != RootGroup::Kind::Frame && group.cells.empty();
    });
    return groups;
}

RootCells Inspector::cellsOf(StackFrame frame) const {
    const Executable& executable = runtime_.executable;
    const Site& site = frame.site();
    RootCells group;
    if (const auto locals = executable.names.locals.find(site.method);
        locals != executable.names.locals.end()) {
        const SiteIndex here = frame.siteIndex();
        std::vector<SourceNames::Local> inScope;
        std::ranges::copy_if(locals->second, std::back_inserter(inScope),
                             [&](const SourceNames::Local& local) {
                                 return local.begin <= here && here < local.end &&
                                        !nameOfLocal(*local.variable, *site.method).empty();
                             });
        std::ranges::sort(inScope, {}, &SourceNames::Local::offset);
        // One that a local function borrows begins to live twice: with its block, and where it is declared.
        inScope.erase(std::ranges::unique(inScope, {}, &SourceNames::Local::variable).begin(), inScope.end());
        for (const SourceNames::Local& local : inScope)
            addLocal(local, runtime_.memory.addressAt(frame.start()), site, group);
    }
    std::vector<Slot> slots;
    listFrameRoots(runtime_, frame, slots);
    addUnnamed(temporaryName, slots, group);
    return group;
}

// A `ref` into an object is shown as a reference to that object, which is all that a collector sees of it.
void Inspector::addLocal(const SourceNames::Local& local, Address frame, const Site& site,
                         RootCells& group) const {
    const language::Variable& variable = *local.variable;
    RootCell cell{{nameOfLocal(variable, *site.method),
                   frame + Bytes{static_cast<std::uint64_t>(local.offset)} - Address{}, variable.type}};
    if (&variable != site.method->self && isWritten(language::Program::declarationOf(variable)))
        cell.declared = placeOf(language::Program::declarationOf(variable));
    const auto isInRootMap = [&](const RootCell& one) {
        return std::ranges::count(site.roots, (addressOf(one.slot()) - frame).count()) > 0;
    };
    const std::size_t first = group.cells.size();
    if (variable.byReference && runtime_.load(cell.slot())) {
        cell.type = nullptr;
        group.cells.push_back(cell);
    } else if (variable.byReference) {
        cell.offset =
            Bytes{runtime_.memory.read<std::uint64_t>(addressOf(cell.slot()) + Bytes{registerSize})};
        cell.isAlias = true;
        return addVariable(cell, group);
    } else {
        addVariable(cell, group);
    }
    for (RootCell& added : std::span{group.cells}.subspan(first))
        added.dead = added.holdsReference() && !isInRootMap(added);
}

void Inspector::addVariable(const RootCell& variable, RootCells& group) const {
    std::vector<Cell> cells;
    spread(variable, cells);
    if (isOpaque(*variable.type))
        std::erase_if(cells, [](const Cell& cell) { return !cell.holdsReference(); });
    for (Cell& cell : cells)
        group.cells.push_back({std::move(cell), variable.dead, variable.isAlias, variable.declared});
}

void Inspector::addUnnamed(const std::string& name, const std::vector<Slot>& slots, RootCells& group) const {
    const std::size_t named = group.cells.size();
    for (const Slot slot : slots)
        if (runtime_.heap.collectedArea().contains(runtime_.load(slot)) &&
            std::ranges::count(std::span{group.cells}.first(named), slot, &RootCell::slot) == 0)
            group.cells.push_back({{name, addressOf(slot) - Address{}}});
}

RootCells Inspector::statics() const {
    RootCells group{RootGroup::Kind::Statics, "statics"};
    for (const auto& [field, address] : runtime_.executable.names.statics) {
        if (!isWritten(field->span))
            addUnnamed("(cached delegate)", {slotAt(address)}, group);
        if (!isWritten(field->span) || runtime_.program.isLibrary(field->owner->span))
            continue;
        const bool besideMain = field->owner == runtime_.program.main().owner;
        const Cell cell{besideMain ? field->name : field->owner->name + '.' + field->name,
                        address - Address{}, field->type};
        addVariable({cell, false, false, placeOf(field->span)}, group);
    }
    return group;
}

RootCells Inspector::runtimeRoots() const {
    RootCells group{RootGroup::Kind::Runtime, "runtime"};
    std::vector<Slot> slots;
    const auto add = [&](const std::string& name) { addUnnamed(name, std::exchange(slots, {}), group); };
    for (const auto& [field, address] : runtime_.executable.names.statics) {
        if (!isWritten(field->span) || !runtime_.program.isLibrary(field->owner->span))
            continue;
        std::vector<Cell> cells;
        spread({field->name, address - Address{}, field->type}, cells);
        for (const Cell& cell : cells)
            if (cell.holdsReference())
                slots.push_back(slotAt(Address{} + cell.offset));
        add(fmt::format("({}.{})", field->owner->name, field->name));
    }
    runtime_.handles.listRoots(slots);
    add("(handle)");
    runtime_.heap.references().cleared.appendTo(slots);
    add("(pending list)");
    runtime_.heap.references().finalizable.appendTo(slots);
    add("(finalizer queue)");
    return group;
}

std::string Inspector::nameOf(const language::Method& method) const {
    const language::Type& owner = *method.owner;
    if (method.isConstructor)
        return "new " + owner.name;
    if (isStaticInitializer(method))
        return "static " + owner.name;
    return &owner == runtime_.program.main().owner ? method.name : owner.name + '.' + method.name;
}

std::vector<Cell> Inspector::cellsOf(TypeId type) const {
    const RuntimeType& known = runtime_.executable[type];
    std::vector<Cell> cells;
    if (const Member& content = known.content; content.type) {
        const bool isPlainBox = known.type == content.type && content.type->kind != TypeKind::Struct;
        spread({isPlainBox ? "value" : "", content.offset, content.type}, cells);
    } else if (type != runtime_.executable.stringType) {
        for (const language::Type* owner = known.type; owner; owner = owner->base)
            for (const language::Field* field : owner->fields)
                if (!isPadding(runtime_.program, *field))
                    spread({field->name, runtime_.executable.names.fieldOffsets.at(field), field->type},
                           cells);
    }
    std::ranges::sort(cells, {}, &Cell::offset);
    return cells;
}

void Inspector::spread(const Cell& cell, std::vector<Cell>& cells) const {
    if (cell.type->kind != TypeKind::Struct)
        return cells.push_back(cell);
    const auto& offsets = runtime_.executable.names.fieldOffsets;
    for (const language::Field* field : cell.type->fields)
        if (const auto offset = offsets.find(field); offset != offsets.end())  // Or the program never looks.
            spread({cell.name.empty() ? field->name : cell.name + '.' + field->name,
                    cell.offset + offset->second, field->type},
                   cells);
}

Bytes Inspector::sizeOf(const language::Type& type) const {
    return type.isReference()
               ? runtime_.layout.referenceSize
               : withNumberType(type.storedKind(), [](auto zero) { return Bytes{sizeof zero}; });
}

std::string Inspector::textOf(Address address, const language::Type& type) const {
    return withNumberType(type.storedKind(), [&]<class Number>(Number) {
        const auto value = runtime_.memory.read<Number>(address);
        if constexpr (std::is_same_v<Number, float>)
            return toUtf8(*formatSingle(value, u""));
        else if constexpr (std::is_same_v<Number, double>)
            return toUtf8(*formatDouble(value, u""));
        else
            return textOfIntegral(static_cast<std::int64_t>(value), type);
    });
}

std::string Inspector::textOf(Reference object) const {
    if (!object)
        return "null";
    // What a corrupt heap holds may be no object at all.
    const bool isInMemory = addressOf(object) < runtime_.heap.collectedArea().end();
    const TypeId type = isInMemory ? typeIdOf(runtime_.memory, object) : TypeId{};
    if (type == TypeId{} || static_cast<std::size_t>(type) >= runtime_.types.size())
        return "(no object)";
    return type == runtime_.executable.stringType ? asLiteral(runtime_.charactersOf(object), '"')
                                                  : '(' + runtime_.types[type].name + ')';
}

SourcePlace Inspector::statement() const {
    return placeOf(runtime_.executable.siteOf(runtime_.instruction).span);
}

SourcePlace Inspector::expression() const {
    static constexpr Opcode betweenStatements = instructionSet.opcodeOf({Action::Statement});
    if (runtime_.instruction->opcode == betweenStatements)
        return {};
    for (auto at = StackFrame::innermost(runtime_); at; at = at.caller())
        if (const Site& site = at.site(); site.method && !runtime_.program.isLibrary(site.span))
            return placeOf(site.span);
    return {};
}

ModelTime Inspector::now() const {
    return std::max(runtime_.meter.now(), runtime_.meter.timeAt(runtime_.instruction));
}

SourcePlace Inspector::placeOf(language::Span span) const {
    return {span.file, runtime_.program.positionOf(span).line, span.begin, span.end};
}

}  // namespace gclab::vm
