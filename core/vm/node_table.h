#pragma once

#include <string>
#include <vector>

#include "core/events/run_description.h"
#include "core/language/program.h"
#include "core/vm/executable.h"

namespace gclab::vm {

/// The user's nodes, as a RunDescription has them.
struct NodeTable {
    NodeTable(const language::Program& program, const Executable& executable);

    std::vector<std::string> kinds;
    std::vector<std::string> methods{""};
    std::vector<NodeDescription> nodes;
};

}  // namespace gclab::vm
