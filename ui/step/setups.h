#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/simulation/scenario.h"

// The programs and settings that the Step page starts with, and how a change of one carries the rest along.
namespace gclab::ui {

/// The example that a new program starts from.
std::vector<language::SourceFile> exampleProgram();

/// Under the collector that the program declares, or else `mark-sweep`, scaled down for the classroom. What
/// the program declares holds.
RunRequest classroomRequest(std::vector<language::SourceFile> files);
/// Keeps the roots and the program's own parameters. The collector is scaled down, unless the heap was of a
/// real program's size. A heap that was made larger for the program does not shrink.
RunRequest withCollector(const RunRequest& request, const std::string& collector);
/// A `// @set` that is new takes over from the user's setting, and in a small heap one that is gone gives
/// way to the classroom's. Throws language::CompileError.
RunRequest withSource(RunRequest request, std::vector<language::SourceFile> files);
/// For a source with a wrong declaration. The last source's `// @set`s still hold, and so do the values of
/// the parameters that both declare.
RunRequest withUnreadSource(RunRequest request, std::vector<language::SourceFile> files);
/// Throws SettingError.
RunRequest withSetting(RunRequest request, const Assignment& setting);

/// None if the collector takes no heap of that size.
std::optional<Assignment> doubledHeapOf(const RunRequest& request);

bool isSameScenario(const Scenario& a, const Scenario& b);

}  // namespace gclab::ui
