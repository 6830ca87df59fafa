#include "app/options/shared_options.h"

namespace gclab::app {

void addRunOptions(CLI::App& command, RunOptions& options) {
    const auto addSetting = [&](const std::string& flag, const std::string& prefix, const std::string& help) {
        const auto remember = [&options, prefix](const std::string& value) {
            options.settings.push_back(prefix + value);
        };
        return command.add_option_function<std::string>(flag, remember, help)->trigger_on_parse();
    };
    command.add_option("SOURCE", options.source, "A built-in workload's name, or one or more C# files")
        ->type_name("");
    addSetting("--collector", "collector=", "The collector; see 'gclab list collectors'")->type_name("NAME");
    addSetting("--heap", "heap=", "The heap's size, such as 64m or 1.5g")->type_name("SIZE");
    addSetting("--set", "", "Set a parameter, as often as needed; see 'gclab list parameters'")
        ->type_name("KEY=VALUE");
    addSetting(std::string{flagsKey}, std::string{flagsKey} + '=',
               "Settings as JVM flags, or as a MONO_GC_PARAMS string")
        ->type_name("TEXT");
    addSetting(std::string{costFileKey}, std::string{costFileKey} + '=',
               "Costs for model time, as './dev calibrate' writes them")
        ->type_name("FILE");
}

void addLoggedRunOption(CLI::App& command, std::string& run) {
    command.add_option("--run", run, "One run of the log, by name or number; the longest by default")
        ->type_name("RUN");
}

void addOutputFile(CLI::App& command, const std::string& flag, std::string& path, const std::string& help) {
    command.add_option(flag, path, help)->type_name("FILE")->transform([](const std::string& typed) {
        return typed == "-" ? std::string{standardOutput} : typed;
    });
}

}  // namespace gclab::app
