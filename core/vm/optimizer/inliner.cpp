#include "core/vm/optimizer/inliner.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace gclab::vm {
namespace {

// In instructions. The second has room for the calls that the callee makes.
constexpr std::size_t heaviestCallee = 40;
constexpr std::size_t growthForOneCall = 64;
constexpr std::size_t growthForProgram = 50'000;
constexpr Bytes largestCalleeFrame = 512_B;

// A watched run has more instructions, and sets more variables to zero. Those weigh nothing, so that it
// inlines the same calls.
bool hasWeight(const RoutineInstruction& instruction) {
    using enum Action;
    if (instruction.action() == Constant)
        return instruction.b.value != 0 || instruction.c.value != 0;
    return std::ranges::count(std::array{Enter, Jump, Zero, Statement, Allocated}, instruction.action()) == 0;
}

std::size_t weightOf(const Routine& routine) {
    const bool hasTables = routine.handlerCount > 0 || !routine.switches.empty();
    if (hasTables || routine.frameSize > largestCalleeFrame)
        return std::numeric_limits<std::size_t>::max();
    return std::ranges::count_if(routine.code, hasWeight);
}

// The calls that run straight into a throw, as those do that make the exception, are too rare to inline.
std::vector<bool> leadToThrows(std::span<const RoutineInstruction> code) {
    std::vector<bool> leads(code.size());
    bool throws = false;
    for (std::size_t index = code.size(); index-- > 0;) {
        if (const Action action = code[index].action(); endsBlock(action) && !callsBytecode(action))
            throws = action == Action::Throw;
        leads[index] = throws;
    }
    return leads;
}

}  // namespace

Inliner::Inliner(std::span<const Routine> routines, Executable& executable)
    : routines_{routines}, executable_{executable}, programAllowance_{growthForProgram} {
    weights_.reserve(routines.size());
    for (const Routine& routine : routines)
        weights_.push_back(weightOf(routine));
}

Routine Inliner::expand(const Routine& routine) {
    expanded_ = routine;
    expanded_.code.clear();
    append({routine});
    return std::move(expanded_);
}

void Inliner::append(const Copy& copy) {
    const std::span code = copy.routine.code;
    const std::vector<bool> isRare = leadToThrows(code);
    for (std::size_t index = 0; index < code.size(); ++index) {
        RoutineInstruction instruction = code[index];
        const Action action = instruction.action();
        for (Term* term : instruction.terms())
            term->value += term->isInFrame() ? copy.origin.frameOffset : 0;
        if (action == Action::Enter || instruction.c.role == Role::Label)
            instruction.c.value += copy.firstLabel;
        instruction.location.origin.frameOffset = copy.origin.frameOffset;
        instruction.location.origin.inlinedCall = copy.origin.inlinedCall;

        if (copy.caller != nullptr && (action == Action::Return || action == Action::ReturnStruct))
            appendReturn(copy, instruction);
        else if (action == Action::Call && !isRare[index] && admits(copy, instruction))
            appendCallee(copy, instruction, copy.firstLabel + code[index + 1].c.value);
        else
            expanded_.code.push_back(instruction);
    }
}

void Inliner::appendReturn(const Copy& copy, const RoutineInstruction& exit) {
    if (exit.a.size > 0)
        expanded_.code.push_back(exit.copying(copy.result, exit.a, exit.a.size));
    expanded_.code.push_back(exit.becoming({Action::Jump}, {}, {}, {Role::Label, copy.returnLabel}));
}

// Spends the allowances if it does. A recursive routine is copied into itself just once.
bool Inliner::admits(const Copy& caller, const RoutineInstruction& call) {
    if (caller.caller == nullptr)
        callAllowance_ = growthForOneCall;
    const std::size_t weight = weights_[call.c.value];
    if (weight > std::min({heaviestCallee, callAllowance_, programAllowance_}))
        return false;
    for (const Copy* outer = &caller; outer->caller != nullptr; outer = outer->caller)
        if (&outer->routine == &routines_[call.c.value])
            return false;
    callAllowance_ -= weight;
    programAllowance_ -= weight;
    return true;
}

void Inliner::appendCallee(const Copy& caller, const RoutineInstruction& call, std::int32_t returnLabel) {
    const Routine& callee = routines_[call.c.value];
    const std::int32_t frame = call.b.value;
    const std::int32_t firstLabel =
        std::exchange(expanded_.labelCount, expanded_.labelCount + callee.labelCount);
    expanded_.frameSize =
        std::max(expanded_.frameSize, Bytes{static_cast<std::uint64_t>(frame)} + callee.frameSize);
    if (call.operation.mode == Mode::Checked)
        expanded_.code.push_back(call.becoming({Action::CheckNull}, {Role::Read, frame, registerSize}));
    expanded_.code.push_back(call.becoming({Action::Jump}, {}, {}, {Role::Label, firstLabel + callee.entry}));

    const Origin origin{.frameOffset = frame,
                        .inlinedCall = static_cast<std::uint32_t>(executable_.inlinedCalls.size())};
    executable_.inlinedCalls.push_back(call.location.origin);
    append({callee, &caller, origin, firstLabel, call.a, returnLabel});
}

}  // namespace gclab::vm
