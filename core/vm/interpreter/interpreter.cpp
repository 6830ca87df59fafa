#include "core/vm/interpreter/interpreter.h"

#include <array>

#include "core/vm/interpreter/arithmetic.h"
#include "core/vm/interpreter/control.h"
#include "core/vm/interpreter/objects.h"
#include "core/vm/interpreter/places.h"
#include "core/vm/interpreter/watching.h"

namespace gclab::vm {
namespace {

/// Executes one instruction, and says whether to go on.
template <std::size_t Code>
GCLAB_HANDLER bool step(auto& registers) {
    constexpr Operation op = Code < instructionSet.size() ? instructionSet[Code] : Operation{Action::Stop};
    if constexpr (op.action == Action::Enter || endsBlock(op.action)) {
        transfer<op>(registers, *registers.at);
    } else if constexpr (op.action != Action::Stop) {
        perform<op>(registers, *registers.at);
        ++registers.at;
    }
    return op.action != Action::Stop;
}

// Labels cannot be made by a template, so these macros spell out one for each opcode, in hexadecimal.
// clang-format off
#define SIXTEEN(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7) \
                      X(n##8) X(n##9) X(n##A) X(n##B) X(n##C) X(n##D) X(n##E) X(n##F)
#define EIGHT_ROWS(X, n, a, b, c, d, e, f, g, h) SIXTEEN(X, n##a) SIXTEEN(X, n##b) SIXTEEN(X, n##c) SIXTEEN(X, n##d) \
                                                 SIXTEEN(X, n##e) SIXTEEN(X, n##f) SIXTEEN(X, n##g) SIXTEEN(X, n##h)
#define EACH_OPCODE(X) EIGHT_ROWS(X, 0x0, 0, 1, 2, 3, 4, 5, 6, 7) EIGHT_ROWS(X, 0x0, 8, 9, A, B, C, D, E, F) \
                       EIGHT_ROWS(X, 0x1, 0, 1, 2, 3, 4, 5, 6, 7)
#define ADDRESS_OF_HANDLER(code) &&handler##code,  // NOLINT(bugprone-macro-parentheses): it is a list.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a statement.
#define DISPATCH goto* handlers[static_cast<std::size_t>(registers.at->opcode)]
#define HANDLER(code) handler##code: if (step<code>(registers)) DISPATCH; goto stopped;
// clang-format on

// Threaded code: each handler ends in a jump of its own to the next, which the processor learns to predict.
template <class Slots>
// NOLINTNEXTLINE(readability-function-size): it has a label for each opcode.
void dispatch(Runtime& runtime, Instruction* next) {
    static constexpr std::array<void*, InstructionSet::capacity> handlers{EACH_OPCODE(ADDRESS_OF_HANDLER)};
    Registers<Slots> registers{runtime,       runtime.heap.collector(), runtime.memory, next,
                               runtime.frame, runtime.meter.fuel};
    DISPATCH;
    EACH_OPCODE(HANDLER)
stopped:
    runtime.frame = registers.frame;
    runtime.meter.fuel = registers.fuel;
}

}  // namespace

void interpret(Runtime& runtime, Instruction* next) {
    withSlotFormat(runtime.layout, [&]<class Slots>(Slots) { dispatch<Slots>(runtime, next); });
}

}  // namespace gclab::vm
