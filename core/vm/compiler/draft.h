#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/vm/compiler/frame_plan.h"
#include "core/vm/executable.h"

// One function's code before it is linked: operands still name values, labels and functions.

namespace gclab::vm {

enum class CodeLabel : std::uint32_t {};
enum class FunctionId : std::uint32_t {};

struct Read {
    Value value;
};

/// Writing a whole value ends the life of what it held.
struct Write {
    Value value;
};

using Operand = std::variant<std::int32_t, Read, Write, CodeLabel, FunctionId>;

struct DraftInstruction {
    Operation operation;
    Operand a;
    Operand b;
    Operand c;
    std::uint16_t d = 0;
    /// Read as well. For a call, these pass to the callee, which keeps them alive if it needs them.
    std::vector<Value> arguments;
    /// Values that a call's arguments point into, or that the filter of a Catch uses.
    std::vector<Value> borrowed;
    /// Its block and handler number the draft's own.
    Site site;
};

struct Draft {
    struct Jumps {
        std::vector<std::pair<std::int64_t, CodeLabel>> cases;
        CodeLabel otherwise{};
    };

    /// The instructions during which a variable is a root, needed or not.
    struct Lifetime {
        Value variable;
        CodeIndex begin = 0;
        CodeIndex end = 0;
        const language::Variable* declaration = nullptr;
    };

    FramePlan frame;
    CodeLabel entry{};
    std::vector<DraftInstruction> code;
    std::vector<BasicBlock> blocks;
    /// Indexed by CodeLabel. Each is an Enter.
    std::vector<CodeIndex> labels;
    /// Each with the label of its start.
    std::vector<std::pair<CodeLabel, Handler>> handlers;
    std::vector<Jumps> switches;
    std::vector<Lifetime> lifetimes;
    /// Where each of the user's variables is in scope, if the run is watched.
    std::vector<Lifetime> scopes;

    CodeIndex operator[](CodeLabel label) const { return labels[static_cast<std::size_t>(label)]; }
};

}  // namespace gclab::vm
