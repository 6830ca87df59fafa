#include <clocale>
#include <cstdio>
#include <exception>

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "app/command_line.h"
#include "app/output_files.h"
#include "core/language/diagnostic.h"

namespace gclab::app {
namespace {

int execute(const Answered& answered) {
    return answered.exitStatus;
}

// Stdout belongs to the program that is being run. SPDLOG_LEVEL=debug says more.
void logToStderr() {
    spdlog::set_default_logger(spdlog::stderr_color_mt("gclab"));
    spdlog::set_pattern("gclab: %^%l%$: %v");
    spdlog::cfg::load_env_levels();
}

int start(std::vector<std::string> words) {
    try {
        logToStderr();
        std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive gives the names in a zip in the locale's encoding.
        const int status = std::visit([](const auto& command) { return execute(command); },
                                      parseCommandLine(std::move(words)));
        flushStandardOutput();
        return status;
    } catch (const language::CompileError& error) {
        fmt::print(stderr, "{}\n", error.what());
    } catch (const std::exception& error) {
        spdlog::error("{}", error.what());
    }
    return badInput;
}

}  // namespace
}  // namespace gclab::app

int main(int argc, char** argv) {
    return gclab::app::start({argv + 1, argv + argc});
}
