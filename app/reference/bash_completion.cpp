#include <fmt/format.h>

#include "app/reference/reference_command.h"

namespace gclab::app {
namespace {

// Names of collectors, charts and the like are asked of the program, so they are never out of date.
constexpr const char* completionScript =
    R"sh(# Completion of gclab for bash. It is what "gclab reference bash" prints.
_gclab_list() {{
    "$1" list "$2" 2>/dev/null | cut -d ' ' -f 1 | sort -u
}}

_gclab() {{
    local word=$2 before=$3 command="" flags offers="" each
    for each in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        case $each in {names}) command=${{command:-$each}} ;; esac
    done
    case $command in
{cases}    esac
    case $command:$before in
{choices}        *:--collector | *:--collectors | *:--beside) offers=$(_gclab_list "$1" collectors) ;;
        *:--chart) offers=$(_gclab_list "$1" charts) ;;
        *:--set | *:--vary | *:--beside-set)
            offers=$(_gclab_list "$1" parameters | sed 's/$/=/')
            compopt -o nospace +o default 2>/dev/null
            ;;
        *:-* | *:=) [[ $word == -* ]] && offers=$flags ;;
        *) [[ $word == -* ]] && offers=$flags ;;&
        :*) offers+=" {words}" ;;&
        :* | slides:* | worksheet:*) offers+=" $(_gclab_list "$1" lessons)" ;;&
        :* | run:* | sweep:* | tune:* | profile:*) offers+=" $(_gclab_list "$1" workloads)" ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}}

complete -o default -F _gclab gclab
)sh";

std::string flagsCase(const CommandSyntax& command) {
    std::vector<std::string> flags;
    for (const OptionSyntax& option : command.options)
        flags.insert(flags.end(), option.flags.begin(), option.flags.end());
    return fmt::format("        \"{}\") flags=\"{}\" ;;\n", command.name, fmt::join(flags, " "));
}

std::string choicesCases(const CommandSyntax& command) {
    std::string cases;
    for (const OptionSyntax& option : command.options)
        if (!option.choices.empty())
            cases += fmt::format("        {}:{}) offers=\"{}\" ;;\n", command.name,
                                 option.flags.empty() ? command.name : option.flags.back(),
                                 fmt::join(option.choices, " "));
    return cases;
}

}  // namespace

std::string bashCompletion(const std::vector<CommandSyntax>& commands) {
    std::vector<std::string> names;
    std::string cases;
    std::string choices;
    for (const CommandSyntax& command : commands) {
        if (!command.name.empty())
            names.push_back(command.name);
        cases += flagsCase(command);
        choices += choicesCases(command);
    }
    return fmt::format(fmt::runtime(completionScript),
                       fmt::arg("names", fmt::format("{}", fmt::join(names, " | "))),
                       fmt::arg("words", fmt::format("{}", fmt::join(names, " "))), fmt::arg("cases", cases),
                       fmt::arg("choices", choices));
}

}  // namespace gclab::app
