#include "core/simulation/describe_run.h"

#include <span>

#include "core/collectors/parts/reference_parameters.h"

namespace gclab {

RunDescription describeRun(const RunRequest& request, const CollectorInfo& collector,
                           const Settings& settings, const language::Program& program,
                           const vm::NodeTable& nodes, const TypeTable& types) {
    RunDescription run{.title = request.workload.title,
                       .collector = collector.name,
                       .terms = collector.terms,
                       .referencePhases = referencePhaseTerms(settings[referenceScheme]),
                       .types = types.describe()};
    for (const ParameterInfo& parameter : settings.parameters())
        run.settings.push_back({parameter.key, settings.text(parameter.key)});
    if (!request.calibration.name.empty())
        run.settings.push_back({std::string{calibrationKey}, request.calibration.name});
    for (const language::SourceFile& file : std::span{program.files()}.first(request.workload.files.size()))
        run.files.push_back({file.name, file.text});
    run.nodeKinds = nodes.kinds;
    run.methods = nodes.methods;
    run.nodes = nodes.nodes;
    return run;
}

}  // namespace gclab
