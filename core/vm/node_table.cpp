#include "core/vm/node_table.h"

#include <span>
#include <unordered_map>

namespace gclab::vm {
namespace {

NodeTags tagsOf(language::NodeKind kind) {
    using language::NodeKind;
    NodeTags tags;
    tags[NodeTag::Statement] = kind >= NodeKind::Declaration;
    tags[NodeTag::Call] = kind == NodeKind::Call;
    tags[NodeTag::Allocation] = kind == NodeKind::New || kind == NodeKind::NewArray;
    return tags;
}

}  // namespace

NodeTable::NodeTable(const language::Program& program, const Executable& executable) {
    for (int kind = 0; kind < static_cast<int>(language::NodeKind::Count); ++kind)
        kinds.emplace_back(nameOf(static_cast<language::NodeKind>(kind)));
    for (const auto& [kind, span] : std::span{program.nodes()}.first(program.userNodeCount())) {
        const language::Position position = program.positionOf(span);
        nodes.push_back({static_cast<std::uint32_t>(kind), span.file, position.line, position.column,
                         span.begin, span.end, tagsOf(kind)});
    }

    std::unordered_map<const language::Method*, std::uint32_t> numbers;
    for (const BasicBlock& block : executable.blocks) {
        const language::Method* method = executable.sites[block.start].method;
        for (const language::NodeId node : block.nodes) {
            const auto [entry, isNew] = numbers.try_emplace(method, methods.size());
            if (isNew)
                methods.push_back(method->owner->name + '.' + method->name);
            nodes[static_cast<std::size_t>(node)].method = entry->second;
        }
    }
}

}  // namespace gclab::vm
