#include "core/simulation/workload.h"

#include <algorithm>
#include <filesystem>
#include <regex>

#include <fmt/core.h>

#include "core/language/diagnostic.h"
#include "core/settings/spelling.h"
#include "resources/embedded.h"

namespace gclab {
namespace {

constexpr std::string_view declarationMark = "// @";
// Longer lines are no declarations, which also keeps std::regex off the end of the stack.
constexpr std::size_t longestDeclaration = 1000;

std::string_view workloadNameOf(const EmbeddedFile& file) {
    return file.name.substr(0, file.name.rfind('.'));
}

/// Reads the `// @` comments of one file into a workload.
class DeclarationReader {
public:
    DeclarationReader(Workload& workload, std::size_t file)
        : workload_{workload}, file_{file}, text_{workload.files[file].text} {}

    bool isDone() const { return next_ == text_.size(); }

    /// After a CompileError, another call goes on behind the malformed declaration.
    void read() {
        while (!isDone()) {
            if (const std::string line = nextLine(); line.starts_with(declarationMark))
                readDeclaration(line);
        }
    }

private:
    void readDeclaration(const std::string& line) {
        static const std::regex declaration{
            R"(// @(title|caption|models|position|chart|set|parameter)\s+(.*\S)\s*)"};
        if (std::smatch parts; std::regex_match(line, parts, declaration))
            declare(parts[1], parts[2]);
    }

    /// Without its indent.
    std::string nextLine() {
        const std::size_t end = std::min(text_.find('\n', next_), text_.size());
        start_ = std::min(text_.find_first_not_of(" \t", next_), end);
        next_ = std::min(end + 1, text_.size());
        ++line_;
        return std::string{text_.substr(start_, std::min(end - start_, longestDeclaration))};
    }

    void declare(const std::string& word, const std::string& rest) {
        try {
            if (word == "title")
                workload_.title = rest;
            else if (word == "caption")
                workload_.caption = rest;
            else if (word == "models")
                workload_.models = rest;
            else if (word == "position")
                workload_.position = Parameter<int>{.key = "@position", .range = {1, 999}}.info().parse(rest);
            else if (word == "chart")
                workload_.leadChart = rest;
            else if (word == "set")
                workload_.settings.push_back(Assignment::parse(rest));
            else
                declareParameter(rest);
        } catch (const SettingError& error) {
            fail(error.what());
        }
    }

    void declareParameter(const std::string& rest) {
        static const std::regex form{R"(([a-z][a-z0-9-]*)\s+(\d{1,9})\.\.(\d{1,9})\s+([^:]+):\s*(.+))"};
        static const std::regex constant{R"(((?:\w+\s+)*const\s+int\s+\w+\s*=\s*)([\d_]+)\s*;.*)"};
        std::smatch parts;
        if (!std::regex_match(rest, parts, form))
            fail("expected 'key LOW..HIGH Label: help' after '@parameter'");
        ParameterInfo parameter{.key = parts[1],
                                .label = parts[4],
                                .help = parts[5],
                                .low = std::stoll(parts[2]),
                                .high = std::stoll(parts[3]),
                                .prominence = Prominence::Main};
        if (std::ranges::count(workload_.parameters, parameter.key, &ParameterInfo::key) > 0)
            fail(fmt::format("the parameter {} is declared twice", quoteTyped(parameter.key)));

        const std::string line = nextLine();
        if (!std::regex_match(line, parts, constant))
            fail("expected 'const int Name = 123;' on the line after '@parameter'");
        parameter.initial = parameter.parse(parts.str(2));
        workload_.parameters.push_back(std::move(parameter));
        workload_.parameterSpans.push_back(
            {static_cast<std::uint32_t>(file_), static_cast<std::uint32_t>(start_ + parts.length(1)),
             static_cast<std::uint32_t>(start_ + parts.length(1) + parts.length(2))});
    }

    [[noreturn]] void fail(std::string message) const {
        throw language::CompileError{{{workload_.files[file_].name, {line_, 1}, std::move(message)}}};
    }

    Workload& workload_;
    std::size_t file_;
    std::string_view text_;
    std::size_t start_ = 0;
    std::size_t next_ = 0;
    std::uint32_t line_ = 0;
};

Workload namedAfter(std::vector<language::SourceFile> files) {
    Workload workload{.files = std::move(files)};
    workload.name = workload.files.at(0).name;
    workload.title = std::filesystem::path{workload.name}.filename();
    return workload;
}

}  // namespace

Workload Workload::from(std::vector<language::SourceFile> files) {
    Workload workload = namedAfter(std::move(files));
    for (std::size_t file = 0; file < workload.files.size(); ++file)
        DeclarationReader{workload, file}.read();
    return workload;
}

Workload Workload::fromDraft(std::vector<language::SourceFile> files) {
    Workload workload = namedAfter(std::move(files));
    for (std::size_t file = 0; file < workload.files.size(); ++file) {
        for (DeclarationReader reader{workload, file}; !reader.isDone();) {
            try {
                reader.read();
            } catch (const language::CompileError&) {
                continue;
            }
        }
    }
    return workload;
}

std::vector<language::SourceFile> Workload::filesFor(const Settings& values) const {
    std::vector<language::SourceFile> result = files;
    for (std::size_t i = parameters.size(); i-- > 0;) {  // Backwards, so that the earlier spans stay right.
        const language::Span span = parameterSpans[i];
        result[span.file].text.replace(span.begin, span.end - span.begin, values.text(parameters[i].key));
    }
    return result;
}

const std::vector<Workload>& builtInWorkloads() {
    static const std::vector<Workload> workloads = [] {
        std::vector<Workload> all;
        for (const EmbeddedFile& file : workloadFiles()) {
            all.push_back(Workload::from({{std::string{file.name}, std::string{file.text}}}));
            all.back().name = workloadNameOf(file);
        }
        std::ranges::stable_sort(all, {}, [](const Workload& one) {
            return std::pair{!one.position, one.position};
        });
        return all;
    }();
    return workloads;
}

const Workload* findBuiltInWorkload(std::string_view name) {
    // The name of a user's file is turned away without reading the declarations of every workload.
    if (std::ranges::count(workloadFiles(), name, workloadNameOf) == 0)
        return nullptr;
    return &*std::ranges::find(builtInWorkloads(), name, &Workload::name);
}

const Workload& openingWorkload() {
    return *findBuiltInWorkload("tour");
}

}  // namespace gclab
