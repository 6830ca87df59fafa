#pragma once

#include <string>
#include <vector>

#include "app/reference/command_syntax.h"

namespace gclab::app {

/// Prints a text that is made from the declarations of the commands and the parameters.
struct ReferenceCommand {
    std::string kind;
    std::vector<CommandSyntax> commands;

    static std::vector<std::string> kinds();
};

int execute(const ReferenceCommand& command);

std::string commandsPage(const std::vector<CommandSyntax>& commands);
std::string parametersPage();
std::string manualPage(const std::vector<CommandSyntax>& commands);
std::string bashCompletion(const std::vector<CommandSyntax>& commands);

}  // namespace gclab::app
