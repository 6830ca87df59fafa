#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/vm/optimizer/inliner.h"
#include "core/vm/optimizer/routine.h"

namespace gclab::vm {

/// Optimises the routines that are asked for, and those that they still call, and writes them into
/// `Executable::code`.
class Encoder {
public:
    /// With `isObserved`, something looks at the frames between collections, so every move is kept.
    Encoder(std::span<const Routine> routines, Executable& executable, bool isObserved);

    /// Where the routine starts.
    CodeIndex entryOf(std::size_t routine);
    /// Points each call that is written so far at its callee, which it encodes if need be.
    void linkCalls();

private:
    Routine optimized(const Routine& original);
    CodeIndex encode(const Routine& routine);
    void placeTables(const Routine& routine, std::span<const CodeIndex> labels);
    void pairUp(const Routine& routine, CodeIndex base);

    std::span<const Routine> routines_;
    Executable& executable_;
    bool isObserved_;
    Inliner inliner_;
    std::vector<std::optional<CodeIndex>> entries_;
    /// The calls whose operand c is still the number of a routine.
    std::vector<CodeIndex> calls_;
};

}  // namespace gclab::vm
