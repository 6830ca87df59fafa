#pragma once

#include <cstdint>
#include <vector>

#include "core/heap/address.h"

namespace gclab::vm {

class Runtime;

/// Names an entry of the HandleTable, and which use of it, so that a freed handle never passes for a later
/// one. Zero is no handle.
enum class HandleId : std::uint64_t {};

/// The references that code outside the heap holds. Each is a root, and may pin its object too.
class HandleTable {
public:
    explicit HandleTable(Runtime& runtime) : runtime_{runtime} {}

    /// Faults when the table is full.
    HandleId open(Reference object, bool pins);
    bool isOpen(HandleId handle) const;

    /// These take a handle that is open.
    void close(HandleId handle);
    Reference get(HandleId handle) const;
    void set(HandleId handle, Reference object);

    void listRoots(std::vector<Slot>& roots) const;

private:
    struct Entry {
        /// Odd while it is open.
        std::uint32_t use = 0;
        bool pins = false;
    };

    static std::uint32_t indexOf(HandleId handle) { return static_cast<std::uint32_t>(handle); }
    Slot slotOf(std::uint32_t index) const;

    Runtime& runtime_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> free_;
};

}  // namespace gclab::vm
