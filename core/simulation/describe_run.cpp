#include "core/simulation/describe_run.h"

#include <span>

namespace gclab {

RunDescription describeRun(const Workload& workload, const CollectorInfo& collector, const Settings& settings,
                           const language::Program& program, const TypeTable& types) {
    RunDescription run{.title = workload.title,
                       .collector = collector.name,
                       .terms = collector.terms,
                       .types = types.describe()};
    for (const ParameterInfo& parameter : settings.parameters())
        run.settings.push_back({parameter.key, settings.text(parameter.key)});
    for (const language::SourceFile& file : std::span{program.files()}.first(workload.files.size()))
        run.files.push_back({file.name, file.text});
    for (int kind = 0; kind < static_cast<int>(language::NodeKind::Count); ++kind)
        run.nodeKinds.emplace_back(nameOf(static_cast<language::NodeKind>(kind)));
    for (const auto& [kind, span] : std::span{program.nodes()}.first(program.userNodeCount())) {
        const language::Position position = program.positionOf(span);
        run.nodes.push_back({static_cast<std::uint32_t>(kind), span.file, position.line, position.column,
                             span.begin, span.end});
    }
    return run;
}

}  // namespace gclab
