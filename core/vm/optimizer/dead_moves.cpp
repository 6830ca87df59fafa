#include "core/vm/optimizer/dead_moves.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/vm/optimizer/frame_use.h"

namespace gclab::vm {
namespace {

/// Liveness settles after one pass for each level of loops, but a tangle of gotos could take thousands.
constexpr int mostLivenessPasses = 12;
constexpr std::size_t furthestProducer = 8;

class DeadMoves {
public:
    DeadMoves(Routine& routine, const Executable& executable)
        : code_{routine.code},
          executable_{executable},
          use_{routine, executable},
          liveAt_(routine.labelCount) {}

    bool findLiveness() {
        for (int pass = 0; pass < mostLivenessPasses; ++pass) {
            bool changed = false;
            for (const RoutineInstruction& instruction : code_ | std::views::reverse) {
                addSuccessors(instruction);
                if (!isDead(instruction))
                    stepBackOver(instruction);
                if (instruction.action() == Action::Enter)
                    changed |= std::exchange(liveAt_[instruction.c.value], live_) != live_;
            }
            if (!changed)
                return true;
        }
        return false;
    }

    void remove() {
        std::vector<RoutineInstruction> kept;
        kept.reserve(code_.size());
        for (; !code_.empty(); code_.pop_back()) {
            RoutineInstruction& instruction = code_.back();
            addSuccessors(instruction);
            if (isDead(instruction) || redirectProducer(instruction))
                continue;
            absorbComparison(instruction);
            stepBackOver(instruction);
            kept.push_back(instruction);
        }
        code_.assign(kept.rbegin(), kept.rend());
    }

private:
    void addSuccessors(const RoutineInstruction& instruction) {
        if (!fallsThrough(instruction.action()))
            live_.reset();
        if (instruction.c.role == Role::Label)
            live_ |= liveAt_[instruction.c.value];
        if (instruction.action() == Action::Switch) {
            const SwitchTable& table = executable_.switches[instruction.c.value];
            live_ |= liveAt_[table.otherwise];
            for (const SwitchTable::Case& one : table.cases)
                live_ |= liveAt_[one.target];
        }
    }

    static Term resultOf(const RoutineInstruction& instruction) {
        return instruction.b.role == Role::Written ? instruction.b : instruction.a;
    }

    bool isLive(Term bytes) const { return touches(live_, bytes); }
    bool isDead(const RoutineInstruction& instruction) const {
        return isPure(instruction) && !isLive(resultOf(instruction));
    }

    void stepBackOver(const RoutineInstruction& instruction) {
        if (const Term result = resultOf(instruction);
            result.role == Role::Written && (result.value | result.size) % registerSize == 0)
            mark(live_, result, false);
        use_.markReads(live_, instruction);
        if (const std::optional<std::int32_t> handler = use_.handlerOf(instruction))
            live_ |= liveAt_[*handler];
    }

    /// Makes the instruction that produces the source of `move` write its destination instead. `move` must be
    /// the last of `code_`. True if it is no longer needed.
    bool redirectProducer(const RoutineInstruction& move) {
        if (move.action() != Action::Move || !move.a.isRegister() || !move.b.isRegister() || isLive(move.b))
            return false;
        for (RoutineInstruction& earlier :
             code_ | std::views::reverse | std::views::drop(1) | std::views::take(furthestProducer)) {
            // The Unwinder knows an exception by the register that its Catch names.
            if (earlier.a.role == Role::Written && earlier.a.sharesPlaceWith(move.b) &&
                earlier.action() != Action::Catch) {
                earlier.a = move.a;
                return true;
            }
            if (!isPure(earlier))
                break;
            RegisterSet used = use_.mayWrite(earlier);
            use_.markReads(used, earlier);
            if (touches(used, move.a) || touches(used, move.b))
                break;
        }
        return false;
    }

    /// Makes `branch`, the last of `code_`, do the Compare before it too, which is then dead.
    void absorbComparison(RoutineInstruction& branch) const {
        const Operation test = branch.operation;
        if (test.action != Action::Branch || test.mode != Mode::Immediate || branch.b.value != 0 ||
            (test.op != BinaryOperator::Equal && test.op != BinaryOperator::NotEqual) || isLive(branch.a))
            return;
        const RoutineInstruction& compare = code_[code_.size() - 2];
        if (compare.action() != Action::Compare || !compare.a.sharesPlaceWith(branch.a) ||
            compare.a.sharesPlaceWith(compare.b) || compare.a.sharesPlaceWith(compare.c))
            return;
        branch = branch.becoming(branchOn(compare.operation, test.op == BinaryOperator::NotEqual), compare.b,
                                 compare.c, branch.c);
    }

    std::vector<RoutineInstruction>& code_;
    const Executable& executable_;
    FrameUse use_;
    /// By label.
    std::vector<RegisterSet> liveAt_;
    RegisterSet live_;
};

}  // namespace

void removeDeadMoves(Routine& routine, const Executable& executable) {
    if (DeadMoves moves{routine, executable}; moves.findLiveness())
        moves.remove();
}

}  // namespace gclab::vm
