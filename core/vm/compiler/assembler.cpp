#include "core/vm/compiler/assembler.h"

#include <limits>

#include <fmt/core.h>

#include "core/vm/compiler/program_limits.h"

namespace gclab::vm {
namespace {

// An Enter holds its block's cost in 32 bits.
constexpr ModelTime costliestBlock{std::numeric_limits<std::int32_t>::max()};

}  // namespace

Assembler::Assembler(const language::Program& program, const CostTable& costs, const language::Method* method)
    : program_{program}, costs_{costs}, method_{method}, span_{(method ? *method : program.main()).span} {
    startBlock();
    draft_.entry = newLabel();
}

CodeLabel Assembler::newLabel() {
    draft_.labels.push_back(0);
    return static_cast<CodeLabel>(draft_.labels.size() - 1);
}

void Assembler::place(CodeLabel label) {
    const BasicBlock& current = draft_.blocks.back();
    const bool empty =
        current.start + 1 == here() && current.nodes.empty() && blockCosts_.back() == ModelTime{};
    if (!empty)
        startBlock();
    draft_.labels[static_cast<std::size_t>(label)] = draft_.blocks.back().start;
}

void Assembler::emit(DraftInstruction instruction) {
    const Action action = instruction.operation.action;
    append(std::move(instruction));
    if (endsBlock(action))
        startBlock();
}

void Assembler::jump(CodeLabel label) {
    emit({.operation = {Action::Jump}, .c = label});
}

HandlerIndex Assembler::addHandler(std::optional<std::size_t> filter) {
    draft_.handlers.emplace_back(newLabel(), Handler{.filter = filter});
    return draft_.handlers.size() - 1;
}

void Assembler::beginHandler(HandlerIndex index, Value exception, std::vector<Value> needed) {
    place(draft_.handlers[*index].first);
    emit({.operation = {Action::Catch}, .a = Write{exception}, .borrowed = std::move(needed)});
}

void Assembler::count(std::optional<language::NodeId> node) {
    if (!node)
        return;
    if (nextStop_)
        stopBefore(*nextStop_);
    charge(Work::Node);
    if (static_cast<std::size_t>(*node) < program_.userNodeCount())
        draft_.blocks.back().nodes.push_back(*node);
}

void Assembler::stopBefore(StatementStop statement) {
    nextStop_.reset();
    append({.operation = {Action::Statement}, .c = static_cast<std::int32_t>(statement.kind)});
    draft_.code.back().site.span = statement.span;
}

void Assembler::charge(Work work, std::uint64_t amount) {
    ModelTime cost = costs_[work] * static_cast<std::int64_t>(amount);
    while (blockCosts_.back() + cost > costliestBlock) {
        cost -= costliestBlock - std::exchange(blockCosts_.back(), costliestBlock);
        startBlock();
    }
    blockCosts_.back() += cost;
}

Draft Assembler::finish() {
    for (DraftInstruction& instruction : draft_.code) {
        const ModelTime cost = blockCosts_[instruction.site.block];
        instruction.site.unspent += cost;
        if (instruction.operation.action == Action::Enter)
            instruction.a = static_cast<std::int32_t>(cost.count());
    }
    return std::move(draft_);
}

void Assembler::startBlock() {
    draft_.blocks.push_back({.start = here()});
    blockCosts_.emplace_back();
    append({.operation = {Action::Enter}});
}

void Assembler::append(DraftInstruction instruction) {
    if (here() >= limits::instructions)
        throw program_.errorAt(span_, fmt::format("the method is too long: the limit is {} instructions",
                                                  formatCount(limits::instructions)));
    instruction.site = {.method = method_,
                        .span = span_,
                        .block = static_cast<std::uint32_t>(draft_.blocks.size() - 1),
                        .nodesReached = static_cast<std::uint32_t>(draft_.blocks.back().nodes.size()),
                        .unspent = -blockCosts_.back(),
                        .handler = handler};
    draft_.code.push_back(std::move(instruction));
}

}  // namespace gclab::vm
