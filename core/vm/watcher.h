#pragma once

#include <cstdint>

#include "core/heap/address.h"

namespace gclab::vm {

class Machine;

enum class StatementKind : std::uint8_t { Plain, Condition, ClosingBrace };

/// Hears what the program does, as a Witness hears the collector. At each call the root maps are exact.
class Watcher {
public:
    virtual ~Watcher() = default;

    /// If not, the program is compiled to tell of its allocations alone, and runs at nearly full speed.
    virtual bool followsSteps() const { return true; }
    /// Before the program starts.
    virtual void attach(Machine& machine) = 0;
    /// Only the user's code has statements. Here the watcher may ask the runtime for a collection.
    virtual void statementBegins(StatementKind kind) = 0;
    /// It has its header and its length.
    virtual void allocated(Reference object) = 0;
    /// The slot holds `value`, and the write barrier is yet to run.
    virtual void stored(Slot slot, Reference old, Reference value) = 0;
    /// `Runtime::exception` is about to look for a handler, afresh or after one has passed it on. The
    /// innermost frame may have no root map.
    virtual void unwinding(bool /*passingOn*/) {}
};

}  // namespace gclab::vm
