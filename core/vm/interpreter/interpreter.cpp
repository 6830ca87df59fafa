#include "core/vm/interpreter/interpreter.h"

#include <array>
#include <type_traits>
#include <utility>

#include "core/vm/interpreter/arithmetic.h"
#include "core/vm/interpreter/control.h"
#include "core/vm/interpreter/objects.h"
#include "core/vm/interpreter/places.h"
#include "core/vm/interpreter/watching.h"
#include "core/vm/pairs.h"

// Threaded code: each handler ends in a jump of its own to the next, which the processor learns to predict.
// The jump is a tail call, whose arguments keep the interpreter's state in the processor's registers. So no
// handler may give away the address of a local variable.

// Clang promises the jump, under a sanitizer too. GCC makes it whenever it optimises.
#if __has_cpp_attribute(clang::musttail)
#define GCLAB_TAIL_CALL [[clang::musttail]]
#else
#define GCLAB_TAIL_CALL
#endif

namespace gclab::vm {
namespace {

/// The fuel and the memory go as a number and a pointer, because GCC would keep a copy of a class on the
/// stack.
using HandlerFunction = void (*)(Runtime& runtime, Instruction* at, std::byte* frame, ModelTime::rep fuel,
                                 std::byte* memory);

/// By opcode.
template <class Slots>
struct Handlers {
    static const std::array<HandlerFunction, opcodeCount> table;
};

template <class Slots>
GCLAB_HANDLER HandlerFunction handlerAt(const Instruction* at) {
    return Handlers<Slots>::table[static_cast<std::size_t>(at->opcode)];
}

template <Operation Op>
GCLAB_HANDLER void step(auto& registers) {
    if constexpr (Op.action == Action::Enter || endsBlock(Op.action)) {
        transfer<Op>(registers, *registers.at);
    } else {
        perform<Op>(registers, *registers.at);
        ++registers.at;
    }
}

template <class Slots, Operation... Ops>
[[gnu::flatten]] void handle(Runtime& runtime, Instruction* at, std::byte* frame, ModelTime::rep fuel,
                             std::byte* memory) {
    Registers<Slots> registers{runtime, Memory{memory}, at, frame, ModelTime{fuel}};
    (step<Ops>(registers), ...);
    GCLAB_TAIL_CALL return handlerAt<Slots>(registers.at)(
        runtime, registers.at, registers.frame, registers.fuel.count(), registers.memory.bytesAt(Address{}));
}

void stop(Runtime& runtime, Instruction* /*at*/, std::byte* frame, ModelTime::rep fuel,
          std::byte* /*memory*/) {
    runtime.frame = frame;
    runtime.meter.fuel = ModelTime{fuel};
}

/// A reference is loaded as the number that its slot holds, so the two can share their handlers.
template <class Slots>
constexpr Operation asNumber(Operation operation) {
    if (operation.action == Action::Load && operation.scalar == Scalar::Ref)
        operation.scalar = std::is_same_v<Slots, WideSlots> ? Scalar::I64 : Scalar::U32;
    return operation;
}

template <class Slots, std::size_t Code>
constexpr HandlerFunction handlerOf() {
    if constexpr (Code >= instructionSet.size())
        return handle<Slots, asNumber<Slots>(halvesOf(Code).first), asNumber<Slots>(halvesOf(Code).second)>;
    else if constexpr (instructionSet[Code].action == Action::Stop)
        return stop;
    else
        return handle<Slots, asNumber<Slots>(instructionSet[Code])>;
}

template <class Slots, std::size_t... Codes>
constexpr std::array<HandlerFunction, opcodeCount> handlersOf(std::index_sequence<Codes...> /*codes*/) {
    return {handlerOf<Slots, Codes>()...};
}

template <class Slots>
constinit const std::array<HandlerFunction, opcodeCount> Handlers<Slots>::table =
    handlersOf<Slots>(std::make_index_sequence<opcodeCount>{});

}  // namespace

void interpret(Runtime& runtime, Instruction* next) {
    withSlotFormat(runtime.layout, [&]<class Slots>(Slots) {
        handlerAt<Slots>(next)(runtime, next, runtime.frame, runtime.meter.fuel.count(),
                               runtime.memory.bytesAt(Address{}));
    });
}

}  // namespace gclab::vm
