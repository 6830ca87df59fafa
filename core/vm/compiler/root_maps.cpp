#include "core/vm/compiler/root_maps.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace gclab::vm {
namespace {

/// At the start of a block, a thread may wait while the other one collects. A frame that has thrown
/// waits at its Catch while filters run.
bool needsRootMap(Action action) {
    return mayCollect(action) || action == Action::Enter || action == Action::Catch || isWatching(action);
}

void appendRoots(const FramePlan& frame, std::uint32_t value, std::vector<std::int32_t>& roots) {
    for (const Bytes offset : frame.shapeOf(value).referenceOffsets)
        roots.push_back(frame.offsetOf(Value{value}.part(offset)));
}

/// Liveness, one value at a time: from each instruction that needs it, walk backwards along every path until
/// an instruction overwrites it. The work is the length of the live ranges, so temporaries cost almost
/// nothing.
class Liveness {
public:
    explicit Liveness(Draft& draft)
        : draft_{draft},
          jumpsTo_(draft.code.size()),
          throwsTo_(draft.code.size()),
          needs_(draft.frame.valueCount()),
          liveBefore_(draft.code.size(), none),
          rootAt_(draft.code.size(), none) {
        for (CodeIndex index = 0; index < draft.code.size(); ++index) {
            noteEdges(index);
            noteNeeds(index);
        }
        for (const Draft::Lifetime& lifetime : draft.lifetimes)
            needs_[lifetime.variable.id].lifetimes.push_back(lifetime);
    }

    /// Adds the value to the root maps, and says how much work that was.
    std::size_t trace(std::uint32_t value) {
        value_ = value;
        work_ = 0;
        for (const auto& [index, duringIt] : needs_[value].instructions)
            needBefore(index, duringIt);
        for (const Draft::Lifetime& lifetime : needs_[value].lifetimes) {
            work_ += lifetime.end - lifetime.begin;
            for (CodeIndex index = lifetime.begin; index < lifetime.end; ++index)
                if (needsRootMap(actionAt(index)))
                    needBefore(index, true);
        }
        while (!pending_.empty()) {
            const CodeIndex index = pending_.back();
            pending_.pop_back();
            if (index > 0 && fallsThrough(actionAt(index - 1)))
                needAfter(index - 1);
            for (const CodeIndex jump : jumpsTo_[index])
                needAfter(jump);
            for (const CodeIndex thrower : throwsTo_[index])  // It may throw before it writes.
                needBefore(thrower, true);
        }
        return work_;
    }

    /// Of the value last traced.
    bool liveOnEntry() const { return liveBefore_[draft_[draft_.entry]] == value_; }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Needs {
        /// Each with whether the value must also outlast a collection there.
        std::vector<std::pair<CodeIndex, bool>> instructions;
        std::vector<Draft::Lifetime> lifetimes;
    };

    Action actionAt(CodeIndex index) const { return draft_.code[index].operation.action; }

    void noteEdges(CodeIndex index) {
        const DraftInstruction& instruction = draft_.code[index];
        if (const auto* label = std::get_if<CodeLabel>(&instruction.c))
            jumpsTo_[draft_[*label]].push_back(index);
        if (actionAt(index) == Action::Switch) {
            const Draft::Jumps& jumps = draft_.switches[std::get<std::int32_t>(instruction.c)];
            jumpsTo_[draft_[jumps.otherwise]].push_back(index);
            for (const auto& [value, label] : jumps.cases)
                jumpsTo_[draft_[label]].push_back(index);
        }
        if (instruction.site.handler && actionAt(index) != Action::Enter &&
            actionAt(index) != Action::Statement)
            throwsTo_[draft_[draft_.handlers[*instruction.site.handler].first]].push_back(index);
    }

    void noteNeeds(CodeIndex index) {
        const DraftInstruction& instruction = draft_.code[index];
        // A watcher looks after the store, when the temporaries that it read are spent.
        const bool isWatchedStore =
            actionAt(index) == Action::WatchedStore || actionAt(index) == Action::WatchedStoreStruct;
        for (const Operand* operand : {&instruction.a, &instruction.b, &instruction.c})
            if (const auto* read = std::get_if<Read>(operand))
                needs_[read->value.id].instructions.emplace_back(
                    index, !isWatchedStore || draft_.frame.isVariable(read->value));
        for (const Value argument : instruction.arguments)
            needs_[argument.id].instructions.emplace_back(index, !callsBytecode(actionAt(index)));
        for (const Value borrowed : instruction.borrowed)
            needs_[borrowed.id].instructions.emplace_back(index, true);
    }

    void needAfter(CodeIndex index) {
        const auto* written = std::get_if<Write>(&draft_.code[index].a);
        if (written == nullptr || written->value != Value{value_})
            needBefore(index, true);
    }

    void needBefore(CodeIndex index, bool duringIt) {
        ++work_;
        if (duringIt && needsRootMap(actionAt(index)) && std::exchange(rootAt_[index], value_) != value_) {
            work_ += draft_.frame.shapeOf(value_).referenceOffsets.size();
            appendRoots(draft_.frame, value_, draft_.code[index].site.roots);
        }
        if (std::exchange(liveBefore_[index], value_) != value_)
            pending_.push_back(index);
    }

    Draft& draft_;
    std::vector<std::vector<CodeIndex>> jumpsTo_;
    std::vector<std::vector<CodeIndex>> throwsTo_;
    std::vector<Needs> needs_;
    /// For each instruction, the last value that was found live before it, and a root at it.
    std::vector<std::uint32_t> liveBefore_;
    std::vector<std::uint32_t> rootAt_;
    std::vector<CodeIndex> pending_;
    std::uint32_t value_ = none;
    std::size_t work_ = 0;
};

void clearOnEntry(Draft& draft, const std::vector<Value>& variables,
                  std::vector<std::int32_t> parameterRoots) {
    const auto start = static_cast<CodeIndex>(draft.code.size());
    const Site site{.method = draft.code.front().site.method,
                    .span = draft.code.front().site.span,
                    .block = static_cast<std::uint32_t>(draft.blocks.size())};
    draft.blocks.push_back({start});
    draft.code.push_back({.operation = {Action::Enter}, .site = site});
    draft.code.back().site.roots = std::move(parameterRoots);
    for (const Value variable : variables) {
        const auto size =
            static_cast<std::int32_t>(FramePlan::roomFor(draft.frame.shapeOf(variable.id)).count());
        draft.code.push_back({.operation = {Action::Zero}, .a = Write{variable}, .c = size, .site = site});
    }
    draft.code.push_back({.operation = {Action::Jump}, .c = draft.entry, .site = site});
    draft.entry = static_cast<CodeLabel>(draft.labels.size());
    draft.labels.push_back(start);
}

}  // namespace

bool addRootMaps(Draft& draft, std::size_t& budget) {
    Liveness liveness{draft};
    std::vector<Value> unassigned;
    std::vector<std::int32_t> parameterRoots;
    for (std::uint32_t value = 0; value < draft.frame.valueCount(); ++value) {
        if (draft.frame.shapeOf(value).referenceOffsets.empty())
            continue;
        const std::size_t work = liveness.trace(value);
        if (work > budget)
            return false;
        budget -= work;
        if (liveness.liveOnEntry() && draft.frame.isParameter(Value{value}))
            appendRoots(draft.frame, value, parameterRoots);
        else if (liveness.liveOnEntry())
            unassigned.push_back(Value{value});
    }
    if (!unassigned.empty())
        clearOnEntry(draft, unassigned, std::move(parameterRoots));
    return true;
}

}  // namespace gclab::vm
