#include "tests/core/language/compiling.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "resources/embedded.h"

namespace gclab::language {

std::string inMain(std::string_view statements) {
    return fmt::format(
        "using System;\nclass P {{ static bool Maybe() => true; static void Main() {{\n{}\n}} }}\n",
        statements);
}

std::string inClass(std::string_view members) {
    return fmt::format("using System;\nclass P {{ static void Main() {{ }}\n{}\n}}\n", members);
}

std::string inFile(std::string_view types) {
    return fmt::format("using System;\n{}\nclass P {{ static void Main() {{ }} }}\n", types);
}

std::vector<SourceFile> librarySources() {
    std::vector<SourceFile> files;
    for (const EmbeddedFile& file : libraryFiles())
        files.push_back({std::string(file.name), std::string(file.text)});
    return files;
}

std::unique_ptr<Program> compile(std::string source) {
    return std::make_unique<Program>(std::vector<SourceFile>{{"test.cs", std::move(source)}},
                                     librarySources());
}

std::vector<std::string> mistakesIn(std::string source) {
    std::vector<std::string> mistakes;
    try {
        compile(std::move(source));
    } catch (const CompileError& error) {
        for (const Diagnostic& each : error.diagnostics())
            mistakes.push_back(
                fmt::format("{}:{}: {}", each.position.line, each.position.column, each.message));
    }
    return mistakes;
}

std::string reportFor(std::string source) {
    try {
        compile(std::move(source));
    } catch (const CompileError& error) {
        return error.what();
    }
    return {};
}

void expectAccepted(const std::string& source) {
    EXPECT_EQ(reportFor(source), "") << source.substr(0, 400);
}

void expectMistake(std::string source, std::string_view message) {
    constexpr std::string_view marker = "§";
    const std::string before = source.substr(0, source.find(marker));
    source.erase(before.size(), marker.size());
    const std::string expected = fmt::format("{}:{}: {}", std::ranges::count(before, '\n') + 1,
                                             before.size() - (before.rfind('\n') + 1) + 1, message);
    EXPECT_THAT(mistakesIn(source), testing::ElementsAre(expected)) << source;
}

void expectRefusal(std::string source, std::string_view feature) {
    expectMistake(std::move(source), fmt::format("gclab's subset of C# does not have {}", feature));
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    for (std::size_t count = 0; count < times; ++count)
        result += text;
    return result;
}

}  // namespace gclab::language
