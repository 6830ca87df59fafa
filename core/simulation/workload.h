#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/source.h"
#include "core/settings/settings.h"

namespace gclab {

/// A program, with what its `// @` comments declare.
struct Workload {
    /// A built-in workload's name, or the name of the first file.
    std::string name;
    std::string title;
    /// One line that says what to watch.
    std::string caption;
    /// The upstream test that it is modelled on, if any.
    std::string models;
    /// Where it stands in lists, if it stands before the rest.
    std::optional<int> position;
    /// The name of the chart that deserves the most room, or empty.
    std::string leadChart;
    /// These apply unless the user sets others.
    std::vector<Assignment> settings;
    /// The program's own sizes.
    std::vector<ParameterInfo> parameters;
    std::vector<language::SourceFile> files;
    /// Where each parameter's value stands in the files.
    std::vector<language::Span> parameterSpans;
    /// It stands for the program behind a real log. It has no files, and its runs are a `LogModel`'s.
    bool isLogged = false;

    /// Throws language::CompileError for a malformed declaration.
    static Workload from(std::vector<language::SourceFile> files);
    /// Passes over a malformed declaration, such as one that is half typed.
    static Workload fromDraft(std::vector<language::SourceFile> files);
    /// The files, with each parameter's value written in.
    std::vector<language::SourceFile> filesFor(const Settings& values) const;
};

/// Those with a position first, then by name.
const std::vector<Workload>& builtInWorkloads();
const Workload* findBuiltInWorkload(std::string_view name);
/// What the window plays when it is given nothing else.
const Workload& openingWorkload();

}  // namespace gclab
