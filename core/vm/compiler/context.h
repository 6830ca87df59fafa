#pragma once

#include <unordered_map>

#include "core/vm/compiler/data_layout.h"
#include "core/vm/compiler/linker.h"
#include "core/vm/root_policy.h"

namespace gclab::vm {

/// What the compilers of all functions share.
struct Context {
    language::Program& program;
    DataLayout& data;
    Linker& linker;
    const CostTable& costs;
    RootPolicy roots;
    bool isWatched = false;
    bool watchesStores = false;
    bool stopsAtStatements = false;
    /// The type that Main initialises before anything else runs, which therefore needs no check elsewhere.
    const language::Type* initializedFirst = nullptr;
    std::unordered_map<const language::Method*, bool> emptyConstructors{};

    bool stopsIn(const language::Method& method) const {
        return stopsAtStatements && !program.isLibrary(method.span);
    }
};

}  // namespace gclab::vm
