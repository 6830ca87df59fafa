#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "app/commands.h"
#include "core/files/cost_file.h"
#include "core/files/saved_file.h"
#include "core/files/source_reader.h"
#include "core/files/vm_flags.h"
#include "core/settings/spelling.h"
#include "ui/charts/lead_chart.h"

namespace gclab::app {

namespace {

/// Puts the settings that flags stand for in their place, and lists the flags that stand for none.
void expandFlags(RunRequest& request) {
    const CollectorInfo* collector = &collectorFor(request);
    for (const Assignment& setting : std::exchange(request.settings, {})) {
        if (setting.key != flagsKey) {
            request.settings.push_back(setting);
            continue;
        }
        const FlagsRead flags = readVmFlags(setting.value, *collector);
        refuseOtherCollectorForLog(flags, request);
        request.settings.insert(request.settings.end(), flags.settings.begin(), flags.settings.end());
        collector = &collectorFor(request);
        for (const Unmatched& flag : flags.unmodelled)
            spdlog::warn("{} {}.", quoteTyped(flag.text), flag.reason);
    }
}

}  // namespace

RunRequest RunOptions::request() const {
    RunRequest request = uncheckedRequest();
    settingsFor(request);
    return request;
}

RunRequest RunOptions::uncheckedRequest() const {
    if (const auto saved = std::ranges::find_if(source, hasSavedFileName); saved != source.end())
        throw FileError{fmt::format(
            "{} is a saved run, not a program. The window, 'gclab inspect' and 'gclab export' read it.",
            quoteTyped(*saved))};
    // A bare word among several is more likely a slip than a missing file.
    for (const std::string& word : source)
        if (std::error_code ignored; source.size() > 1 && word.find_first_of("./") == std::string::npos &&
                                     !std::filesystem::exists(word, ignored))
            throw FileError{fmt::format(
                "There is no file {}. 'gclab --help' lists the subcommands, a workload stands alone, "
                "and a program's own arguments follow '--'.",
                quoteTyped(word))};
    RunRequest request{.workload = source.empty() ? openingWorkload() : loadWorkload(source),
                       .arguments = arguments,
                       .verify = verify};
    ui::checkLeadChart(request.workload);
    return addedTo(std::move(request));
}

RunRequest RunOptions::addedTo(RunRequest request) const {
    for (const std::string& typed : settings) {
        if (const Assignment setting = Assignment::parse(typed); setting.key == costFileKey)
            request.calibration = readCostFile(setting.value);
        else
            request.settings.push_back(setting);
    }
    expandFlags(request);
    return request;
}

std::vector<std::string> RunOptions::inputs() const {
    std::vector<std::string> paths = source;
    for (const std::string& typed : settings)
        if (const Assignment setting = Assignment::parse(typed); setting.key == costFileKey)
            paths.push_back(setting.value);
    return paths;
}

}  // namespace gclab::app
