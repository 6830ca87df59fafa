#include <algorithm>

#include "core/language/unicode.h"
#include "core/vm/natives/native.h"
#include "core/vm/utf8.h"

namespace gclab::vm {
namespace {

// Each takes host memory until the run ends.
constexpr std::size_t mostNodeCounters = 1000;

/// As the library's NodeCounter numbers them.
enum class CounterCommand : std::int32_t { Install, Enable, Disable, Reset, Dispose, Tag };

std::vector<std::uint64_t> countsNow(const Runtime& runtime) {
    return runtime.meter.nodeCounts(runtime.instruction);
}

// A negative tag means every node.
std::int32_t newNodeCounter(Runtime& runtime, std::int32_t tag) {
    if (runtime.nodeCounters.size() == mostNodeCounters)
        throw FaultRaised{Fault::OutOfMemory};
    runtime.nodeCounters.emplace_back(runtime.nodes.nodes,
                                      tag < 0 ? std::nullopt : std::optional{static_cast<NodeTag>(tag)});
    return static_cast<std::int32_t>(runtime.nodeCounters.size() - 1);
}

// Null, or why the command is out of turn.
Reference commandNodeCounter(Runtime& runtime, std::int32_t number, CounterCommand command,
                             std::uint32_t kind) {
    NodeCounter& counter = runtime.nodeCounters.at(number);
    const std::vector<std::uint64_t> now = countsNow(runtime);
    try {
        switch (command) {
            case CounterCommand::Install: counter.install(now); break;
            case CounterCommand::Enable: counter.setEnabled(true, now); break;
            case CounterCommand::Disable: counter.setEnabled(false, now); break;
            case CounterCommand::Reset: counter.reset(now); break;
            case CounterCommand::Dispose: counter.dispose(now); break;
            case CounterCommand::Tag: counter.tagKind(kind, now); break;
        }
        return {};
    } catch (const NodeCounterError& error) {
        return runtime.newString(language::toUtf16(error.what()));
    }
}

bool nodeCounterIsEnabled(Runtime& runtime, std::int32_t number) {
    return runtime.nodeCounters.at(number).isEnabled();
}

// Fills a long[] that has an element for each kind.
void readNodeCounter(Runtime& runtime, std::int32_t number, ObjectArgument byKind) {
    const std::vector<std::uint64_t> counts = runtime.nodeCounters.at(number).counts(countsNow(runtime));
    for (std::size_t node = 0; node < counts.size(); ++node) {
        const Address sum =
            addressOf(*byKind) + runtime.layout.arrayElementsOffset + 8_B * runtime.nodes.nodes[node].kind;
        runtime.memory.write(sum, runtime.memory.read<std::uint64_t>(sum) + counts[node]);
    }
}

std::int32_t nodeKindCount(Runtime& runtime) {
    return static_cast<std::int32_t>(runtime.nodes.kinds.size());
}

Reference nodeKindName(Runtime& runtime, std::int32_t kind) {
    return runtime.newString(language::toUtf16(runtime.nodes.kinds.at(kind)));
}

// The count of kinds if there is no such one.
std::int32_t nodeKindNamed(Runtime& runtime, std::u16string_view name) {
    return static_cast<std::int32_t>(std::ranges::find(runtime.nodes.kinds, toUtf8(name)) -
                                     runtime.nodes.kinds.begin());
}

}  // namespace

std::vector<Native> nodeCounterNatives() {
    return {native<newNodeCounter>("GcLab.NodeCounter.Create"),
            native<commandNodeCounter>("GcLab.NodeCounter.Send"),
            native<nodeCounterIsEnabled>("GcLab.NodeCounter.IsCounting"),
            native<readNodeCounter>("GcLab.NodeCounter.Read"),
            native<nodeKindCount>("GcLab.NodeCounter.KindCount"),
            native<nodeKindName>("GcLab.NodeCounter.KindName"),
            native<nodeKindNamed>("GcLab.NodeCounter.KindNamed")};
}

}  // namespace gclab::vm
