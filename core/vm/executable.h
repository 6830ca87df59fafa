#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/heap/address.h"
#include "core/heap/layout.h"
#include "core/heap/object_header.h"
#include "core/language/node.h"
#include "core/language/symbols.h"
#include "core/vm/fault.h"
#include "core/vm/instruction.h"
#include "core/vm/source_names.h"

namespace gclab::vm {

class Runtime;

/// Indexes `Executable::code`.
using CodeIndex = std::uint32_t;
/// Indexes `Executable::handlers`.
using HandlerIndex = std::optional<std::uint32_t>;

/// Reads its arguments from the registers that start at `arguments`, and returns a register's value.
using NativeFunction = std::uint64_t (*)(Runtime&, const std::byte* arguments);

/// What is known of one instruction, for when the program stops there.
struct Site {
    /// Null in the code that calls Main.
    const language::Method* method = nullptr;
    language::Span span;
    std::uint32_t block = 0;
    /// How many of the block's nodes the program has entered by here.
    std::uint32_t nodesReached = 0;
    /// The part of the block's cost, which was paid on entry, that is not yet used by here.
    ModelTime unspent{};
    HandlerIndex handler;
    /// Where a collection can happen, or a thread can wait: the frame offsets of the references that are
    /// still needed.
    std::vector<std::int32_t> roots;
};

struct BasicBlock {
    /// Its Enter instruction, which holds the count.
    CodeIndex start = 0;
    /// The user's nodes, in the order of entry.
    std::vector<language::NodeId> nodes;
};

struct SwitchTable {
    struct Case {
        std::int64_t value = 0;
        CodeIndex target = 0;
    };

    /// Ascending.
    std::vector<Case> cases;
    CodeIndex otherwise = 0;
};

/// A value inside an object, which the library may ask to have boxed.
struct Member {
    Bytes offset;
    const language::Type* type = nullptr;
    Shape shape;
    /// For a value type, once the program can reach a native that boxes.
    TypeId box{};
    /// For a `T?`, `box` is that of a `T`, which lies this far past `offset`.
    Bytes valueOffset;
};

/// The language's view of a heap type.
struct RuntimeType {
    const language::Type* type = nullptr;
    /// A box's value, or an array's first element.
    Member content;
    /// For a box that can be taken apart: its fields.
    std::vector<Member> fields;
    bool hasDestructor = false;
};

/// What a program needs if it has destructors, or references with queues.
struct FinalizerThread {
    CodeIndex start = 0;
    /// Runs when the program exits, in its place.
    CodeIndex shutdown = 0;
    AddressRange stack;
};

/// A whole program, compiled for one layout and one cost table.
struct Executable {
    std::vector<Instruction> code;
    /// One for each instruction.
    std::vector<Site> sites;
    std::vector<BasicBlock> blocks;
    /// Where the code starts that takes over when an exception leaves a `try` block.
    std::vector<CodeIndex> handlers;
    std::vector<SwitchTable> switches;
    std::vector<Shape> shapes;
    std::vector<NativeFunction> natives;

    /// Indexed by TypeId.
    std::vector<RuntimeType> types;
    /// For each type, a row of `selectorCount` functions.
    std::vector<CodeIndex> virtualMethods;
    std::size_t selectorCount = 0;
    /// For each type, a row of `testCount` results.
    std::vector<std::uint8_t> typeTests;
    std::size_t testCount = 0;
    std::size_t initializerCount = 0;

    std::vector<Slot> staticRoots;
    EnumArray<Fault, Reference> faults;
    TypeId stringType{};
    CodeIndex start = 0;
    /// The handler of last resort, which ends the program with the exception's message.
    CodeIndex reportUnhandled = 0;
    AddressRange stack;
    /// Room for the slots of the HandleTable.
    AddressRange handleSlots;
    Bytes largestFrame;
    std::optional<FinalizerThread> finalizerThread;
    SourceNames names;

    const Site& siteOf(const Instruction* instruction) const { return sites[instruction - code.data()]; }
    const RuntimeType& operator[](TypeId id) const { return types[static_cast<std::size_t>(id)]; }

    CodeIndex virtualMethod(TypeId type, std::size_t selector) const {
        return virtualMethods[static_cast<std::size_t>(type) * selectorCount + selector];
    }

    bool passesTest(TypeId type, std::size_t test) const {
        return typeTests[static_cast<std::size_t>(type) * testCount + test] != 0;
    }
};

}  // namespace gclab::vm
