#include <filesystem>

#include <fmt/core.h>

#include "app/commands.h"
#include "core/files/source_reader.h"
#include "core/settings/spelling.h"

namespace gclab::app {

RunRequest RunOptions::request() const {
    // A bare word among several is more likely a slip than a missing file.
    for (const std::string& word : source)
        if (std::error_code ignored; source.size() > 1 && word.find_first_of("./") == std::string::npos &&
                                     !std::filesystem::exists(word, ignored))
            throw FileError{fmt::format(
                "There is no file {}. The subcommands are 'run' and 'list', a workload stands alone, "
                "and a program's own arguments follow '--'.",
                quoteTyped(word))};
    RunRequest request{.workload = source.empty() ? openingWorkload() : loadWorkload(source),
                       .arguments = arguments,
                       .verify = verify};
    for (const std::string& setting : settings)
        request.settings.push_back(Assignment::parse(setting));
    settingsFor(request);
    return request;
}

}  // namespace gclab::app
