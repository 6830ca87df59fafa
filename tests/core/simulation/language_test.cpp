// Runs each program under programs/, which states its own outcome in comments:
//
//     // expect: a line of output
//     // expect exit: 1
//     // expect error: some text of the message that it dies with
//
// The outcomes are those of Mono 6.8, but in programs/own, which tests what only gclab does, and in
// programs/newer, which Mono's compiler is too old for: those are worked out from the C# standard.

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/collectors/catalogue.h"
#include "tests/core/simulation/simulating.h"
#include "tests/core/simulation/test_programs.h"

namespace gclab {
namespace {

/// What follows the marker, and the space after it, on each line that has it.
std::vector<std::string> statedAfter(const std::string& marker, const std::string& source) {
    std::vector<std::string> statements;
    std::istringstream lines{source};
    for (std::string line; std::getline(lines, line);)
        if (const std::size_t at = line.find(marker); at != std::string::npos)
            statements.push_back(line.substr(std::min(line.size(), at + marker.size() + 1)));
    return statements;
}

struct StatedOutcome {
    explicit StatedOutcome(const std::string& source) : errors{statedAfter("// expect error:", source)} {
        for (const std::string& line : statedAfter("// expect:", source))
            output += line + '\n';
        for (const std::string& status : statedAfter("// expect exit:", source))
            exitStatus = std::stoi(status);
    }

    std::string output;
    int exitStatus = 0;
    std::vector<std::string> errors;
};

void expectOutcome(const RunRequest& request, const StatedOutcome& stated) {
    const Recording run = recordingOf(request);
    const RunEnded& end = run.ending().value();
    EXPECT_EQ(run.printed, stated.output);
    EXPECT_EQ(end.exitStatus, stated.exitStatus) << end.message;
    EXPECT_EQ(end.outcome == Outcome::Finished, stated.errors.empty()) << end.message;
    for (const std::string& error : stated.errors)
        EXPECT_THAT(end.message, testing::HasSubstr(error));
}

/// The modelled runtimes run each program in every mode. The textbook collectors share their VM, so they run
/// only under stress, and take the programs in turn at either pace.
std::vector<std::vector<Assignment>> modesFor(const CollectorInfo& collector, std::size_t turn) {
    if (collector.traits.generational)
        return {{{"stress", "off"}, {"roots", "last-use"}},
                {{"stress", "on"}, {"roots", "last-use"}},
                {{"stress", "off"}, {"roots", "scope"}},
                {{"stress", "on"}, {"roots", "scope"}}};
    std::vector<Assignment> mode{{"stress", "on"}, {"roots", "last-use"}};
    if (turn % 2 == 1 && std::ranges::count(collector.parameters, "pace", &ParameterInfo::key) > 0)
        mode.push_back({"pace", "statement"});
    return {mode};
}

class LanguageTest : public testing::TestWithParam<std::string> {};

TEST_P(LanguageTest, EndsAsItStates) {
    const language::SourceFile file{GetParam() + ".cs", readTestProgram(GetParam())};
    const StatedOutcome stated{file.text};
    ASSERT_FALSE(stated.output.empty() && stated.errors.empty()) << "The program expects nothing.";

    for (const CollectorInfo& collector : collectors()) {
        for (std::vector<Assignment> settings : modesFor(collector, GetParam().size())) {
            const bool stress = settings[0].value == "on";
            testing::Message mode;
            for (const auto& [key, value] : settings)
                mode << ", " << key << '=' << value;
            SCOPED_TRACE(collector.name + mode.GetString());
            settings.insert(settings.end(), {{"collector", collector.name}, {"time-limit", "60s"}});
            expectOutcome({.workload = Workload::from({file}), .settings = settings, .verify = stress},
                          stated);
            if (HasFailure())
                return;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Programs, LanguageTest, testing::ValuesIn(testProgramNames()),
                         [](const auto& program) {
                             std::string name = program.param;
                             std::ranges::replace(name, '/', '_');
                             return name;
                         });

}  // namespace
}  // namespace gclab
