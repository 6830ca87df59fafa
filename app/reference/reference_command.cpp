#include "app/reference/reference_command.h"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>

namespace gclab::app {
namespace {

struct ReferenceText {
    std::string_view kind;
    std::string (*make)(const std::vector<CommandSyntax>&);
};

constexpr std::array<ReferenceText, 4> referenceTexts{
    {{"commands", commandsPage},
     {"parameters", [](const std::vector<CommandSyntax>& /*commands*/) { return parametersPage(); }},
     {"man", manualPage},
     {"bash", bashCompletion}}};

}  // namespace

std::vector<std::string> ReferenceCommand::kinds() {
    std::vector<std::string> names(referenceTexts.size());
    std::ranges::transform(referenceTexts, names.begin(), &ReferenceText::kind);
    return names;
}

int execute(const ReferenceCommand& command) {
    fmt::print("{}",
               std::ranges::find(referenceTexts, command.kind, &ReferenceText::kind)->make(command.commands));
    return 0;
}

}  // namespace gclab::app
