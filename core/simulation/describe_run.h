#pragma once

#include "core/events/run_description.h"
#include "core/language/program.h"
#include "core/simulation/run_request.h"
#include "core/vm/node_table.h"

namespace gclab {

RunDescription describeRun(const RunRequest& request, const CollectorInfo& collector,
                           const Settings& settings, const language::Program& program,
                           const vm::NodeTable& nodes, const TypeTable& types);

}  // namespace gclab
