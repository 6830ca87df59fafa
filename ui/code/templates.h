#pragma once

#include <array>

#include "core/simulation/workload.h"

namespace gclab::ui {

/// A program to start from.
struct ProgramTemplate {
    /// In resources/templates.
    const char* file;
    const char* title;
    const char* summary;

    Workload workload() const;
};

inline constexpr std::array<ProgramTemplate, 4> programTemplates{{
    {"Program.cs", "Top-Level Statements", "A loop that makes garbage and keeps a little of it."},
    {"Main.cs", "A Class with Main", "Next to nothing, in the classic form."},
    {"Events.cs", "Events, with a Leak", "Windows that listen to a clock. Find out why none is ever freed."},
    {"Cache.cs", "A Cache, with Sliders", "Declares its own heap settings, and sizes for the Live page."},
}};

}  // namespace gclab::ui
