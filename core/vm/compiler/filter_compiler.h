#pragma once

#include <vector>

#include "core/vm/compiler/expression_compiler.h"

namespace gclab::vm {

/// The part of a `try` that chooses among its catch clauses, if any of them has a filter. It must run before
/// the frames above are left, so it is a function of its own, which is given a pointer to the method's frame.
struct Filter {
    /// In `choice`, when no clause wants the exception, and when a filter has thrown `failure`.
    static constexpr std::int32_t noClause = -1;
    static constexpr std::int32_t failed = -2;

    /// Indexes `Executable::filters`.
    std::size_t index = 0;
    // The rest are in the method's frame.
    /// The number of the clause that it has chosen.
    Value choice;
    Value failure;
    /// All that it reads or writes.
    std::vector<Value> used;
    /// For each clause, the variables that its filter brings into being.
    std::vector<std::vector<const language::Variable*>> declared;
};

/// `frame` and `expressions` are those of the method.
Filter compileFilter(Context& context, const language::Method& method, const language::Try& form,
                     FramePlan& frame, ExpressionCompiler& expressions);

}  // namespace gclab::vm
