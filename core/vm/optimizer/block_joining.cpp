#include "core/vm/optimizer/block_joining.h"

#include <limits>
#include <ranges>
#include <utility>

namespace gclab::vm {
namespace {

class Straightener {
public:
    Straightener(const Routine& routine, const Executable& executable)
        : code_{routine.code}, blocks_(routine.labelCount) {
        for (std::size_t index = 0; index < code_.size(); ++index)
            if (code_[index].action() == Action::Enter)
                blocks_[code_[index].c.value].start = index;
        for (const std::int32_t label : outsideLabelsOf(routine, executable))
            reach(label, &Block::otherWays);
        while (!pending_.empty()) {
            const std::size_t start = pending_.back();
            pending_.pop_back();
            reachSuccessors(start);
        }
    }

    std::vector<RoutineInstruction> layOut() {
        laidOut_.reserve(code_.size());
        // The second round is for loops in which every block would follow another.
        for (const bool evenFollowers : {false, true}) {
            for (const RoutineInstruction& instruction : code_) {
                if (instruction.action() != Action::Enter)
                    continue;
                const Block& block = blocks_[instruction.c.value];
                if (block.isReached() && block.fallsIn == 0 && !block.isLaidOut &&
                    (evenFollowers || !block.followsItsJump()))
                    layOutFrom(block.start);
            }
        }
        return std::move(laidOut_);
    }

private:
    struct Block {
        std::size_t start = 0;
        // The ways into it.
        int jumps = 0;
        int fallsIn = 0;
        int otherWays = 0;
        bool isLaidOut = false;

        bool isReached() const { return jumps + fallsIn + otherWays > 0; }
        bool followsItsJump() const { return jumps == 1 && fallsIn + otherWays == 0; }
    };

    void reach(std::int32_t label, int Block::*way) {
        if (!blocks_[label].isReached())
            pending_.push_back(blocks_[label].start);
        ++(blocks_[label].*way);
    }

    void reachSuccessors(std::size_t start) {
        for (const RoutineInstruction& instruction : code_ | std::views::drop(start + 1)) {
            if (instruction.action() == Action::Enter)
                return reach(instruction.c.value, &Block::fallsIn);
            if (instruction.c.role == Role::Label)
                reach(instruction.c.value,
                      instruction.action() == Action::Jump ? &Block::jumps : &Block::otherWays);
            if (!fallsThrough(instruction.action()))
                return;
        }
    }

    void layOutFrom(std::size_t index) {
        while (index < code_.size()) {
            const RoutineInstruction& instruction = code_[index++];
            if (instruction.action() == Action::Enter)
                blocks_[instruction.c.value].isLaidOut = true;
            if (instruction.action() == Action::Jump) {
                if (const Block& target = blocks_[instruction.c.value];
                    target.followsItsJump() && !target.isLaidOut) {
                    index = target.start;
                    continue;
                }
            }
            laidOut_.push_back(instruction);
            if (!fallsThrough(instruction.action()))
                return;
        }
    }

    const std::vector<RoutineInstruction>& code_;
    /// By label.
    std::vector<Block> blocks_;
    std::vector<std::size_t> pending_;
    std::vector<RoutineInstruction> laidOut_;
};

std::vector<bool> targetsIn(const Routine& routine, const Executable& executable) {
    std::vector<bool> isTarget(routine.labelCount);
    for (const std::int32_t label : outsideLabelsOf(routine, executable))
        isTarget[label] = true;
    for (const RoutineInstruction& instruction : routine.code)
        if (instruction.c.role == Role::Label)
            isTarget[instruction.c.value] = true;
    return isTarget;
}

}  // namespace

void straighten(Routine& routine, const Executable& executable) {
    routine.code = Straightener{routine, executable}.layOut();
}

void accountForBlocks(Routine& routine, Executable& executable, bool joins) {
    const std::vector<bool> isTarget = targetsIn(routine, executable);
    std::vector<RoutineInstruction> code;
    code.reserve(routine.code.size());
    std::size_t enter = 0;
    for (const RoutineInstruction& instruction : routine.code) {
        const Site& site = executable.siteOf(instruction.location.origin);
        if (instruction.action() == Action::Enter) {
            const bool isJoined =
                joins && !isTarget[instruction.c.value] && !endsBlock(code.back().action()) &&
                instruction.a.value <= std::numeric_limits<std::int32_t>::max() - code[enter].a.value;
            executable.entries.push_back({.block = site.block, .isJoined = isJoined});
            if (isJoined) {
                code[enter].a.value += instruction.a.value;
                continue;
            }
            enter = code.size();
        }
        code.push_back(instruction);
        code.back().location.entry = static_cast<std::uint32_t>(executable.entries.size() - 1);
        // For now, less what the Enter costs so far: the blocks that join it later are unspent too.
        code.back().location.unspent = site.unspent - ModelTime{code[enter].a.value};
    }
    ModelTime cost{};
    for (RoutineInstruction& instruction : code) {
        if (instruction.action() == Action::Enter)
            cost = ModelTime{instruction.a.value};
        instruction.location.unspent += cost;
    }
    routine.code = std::move(code);
}

}  // namespace gclab::vm
