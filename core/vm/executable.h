#pragma once

#include <cstdint>
#include <deque>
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
#include "core/vm/switch_table.h"

namespace gclab::vm {

class Runtime;

/// Indexes `Executable::sites`, which are in the order in which the compiler wrote their instructions.
using SiteIndex = std::uint32_t;
/// Indexes `Executable::handlers`.
using HandlerIndex = std::optional<std::uint32_t>;

/// Reads its arguments from the registers that start at `arguments`, and returns a register's value.
using NativeFunction = std::uint64_t (*)(Runtime&, const std::byte* arguments);

/// What is known of one instruction as the compiler wrote it, for when the program stops there.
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
    /// The site of its Enter.
    SiteIndex start = 0;
    /// The user's nodes, in the order of entry.
    std::vector<language::NodeId> nodes;
};

/// What takes over when an exception leaves a `try` block.
struct Handler {
    /// Its code starts with an Enter, and then a Catch.
    CodeIndex start = 0;
    /// The tests of which an exception must pass one to be caught. A `finally` block has none.
    std::vector<std::int32_t> catches;
    /// Indexes `Executable::filters`. If there is one, it decides instead.
    std::optional<std::size_t> filter;
};

/// One copy of a block in the code.
struct BlockEntry {
    std::uint32_t block = 0;
    /// Whether it is counted and paid for along with the one before it.
    bool isJoined = false;
    /// If it is not joined: its Enter instruction, which holds the count.
    CodeIndex enter = 0;
};

/// Which site an instruction stands for, and in which frame.
struct Origin {
    SiteIndex site = 0;
    /// In a method that is inlined: how far its frame lies above the one that has a link, and the index of
    /// its call in `Executable::inlinedCalls`.
    std::int32_t frameOffset = 0;
    std::optional<std::uint32_t> inlinedCall;
};

/// Where the program is when it is at one instruction of the optimised code.
struct Location {
    Origin origin;
    /// Indexes `Executable::entries`.
    std::uint32_t entry = 0;
    /// `Site::unspent`, plus the cost of the blocks that are joined after its own.
    ModelTime unspent{};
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
    /// Runs on the program's own stack, once the program has exited.
    CodeIndex shutdown = 0;
    AddressRange stack;
};

/// A whole program, compiled for one layout and one cost table.
struct Executable {
    std::vector<Instruction> code;
    /// One for each instruction.
    std::vector<Location> locations;
    std::vector<Origin> inlinedCalls;
    std::vector<Site> sites;
    std::vector<BasicBlock> blocks;
    std::vector<BlockEntry> entries;
    std::vector<Handler> handlers;
    std::deque<CodeIndex> filters;
    std::vector<SwitchTable> switches;
    std::vector<Shape> shapes;
    std::vector<NativeFunction> natives;

    /// Indexed by TypeId.
    std::vector<RuntimeType> types;
    /// For each selector, a row with the function of each type.
    std::vector<Instruction*> virtualMethods;
    /// For each test, a row with the result for each type.
    std::vector<std::uint8_t> typeTests;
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
    Bytes referenceSize;
    std::optional<FinalizerThread> finalizerThread;
    SourceNames names;

    const Location& locationOf(const Instruction* at) const { return locations[at - code.data()]; }
    const Site& siteOf(const Instruction* at) const { return siteOf(locationOf(at).origin); }
    const Site& siteOf(const Origin& origin) const { return sites[origin.site]; }
    const RuntimeType& operator[](TypeId id) const { return types[static_cast<std::size_t>(id)]; }

    bool passesTest(TypeId type, std::size_t test) const {
        return typeTests[test * types.size() + static_cast<std::size_t>(type)] != 0;
    }

    /// Null unless it is inlined.
    const Origin* callerOf(const Origin& origin) const {
        return origin.inlinedCall ? &inlinedCalls[*origin.inlinedCall] : nullptr;
    }

    const Origin& outermost(const Origin& origin) const {
        return origin.inlinedCall ? outermost(*callerOf(origin)) : origin;
    }
};

}  // namespace gclab::vm
