#pragma once

#include <string_view>

#include "core/events/reference_figures.h"
#include "core/language/program.h"

namespace gclab::vm {

inline constexpr std::string_view finalizersClass = "GcLab.Internal.Finalizers";

/// One of the library's classes whose referent does not keep an object alive.
struct ReferenceClass {
    std::string_view name;
    Strength strength{};
    /// As on HotSpot, where it has fields for lists that gclab keeps beside the heap. Mono's weak one is as
    /// large.
    Bytes size;
};

/// Null unless the type is one of them itself.
const ReferenceClass* referenceClassOf(const language::Program& program, const language::Type& type);

/// Whether objects of the type have a destructor, their class's own or an inherited one.
bool hasDestructor(const language::Program& program, const language::Type& type);

}  // namespace gclab::vm
