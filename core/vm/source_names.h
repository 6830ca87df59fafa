#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/heap/address.h"
#include "core/language/symbols.h"

namespace gclab::vm {

/// Where the compiler put the things that the source names. Running a program needs none of it.
struct SourceNames {
    struct Local {
        const language::Variable* variable = nullptr;
        /// In the frame.
        std::int32_t offset = 0;
        /// The sites during which it is in scope.
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    struct Static {
        const language::Field* field = nullptr;
        Address address;
    };

    /// Of the user's methods, if the run is watched.
    std::unordered_map<const language::Method*, std::vector<Local>> locals;
    /// Those that the program uses, as they are declared.
    std::vector<Static> statics;
    std::unordered_map<const language::Field*, Bytes> fieldOffsets;
};

}  // namespace gclab::vm
