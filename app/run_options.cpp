#include "app/commands.h"
#include "core/files/source_reader.h"

namespace gclab::app {

RunRequest RunOptions::request() const {
    RunRequest request{.workload = source.empty() ? openingWorkload() : loadWorkload(source),
                       .arguments = arguments,
                       .verify = verify};
    for (const std::string& setting : settings)
        request.settings.push_back(Assignment::parse(setting));
    settingsFor(request);
    return request;
}

}  // namespace gclab::app
