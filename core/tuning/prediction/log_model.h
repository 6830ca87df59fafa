#pragma once

#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "core/events/timeline.h"
#include "core/simulation/run_request.h"

namespace gclab {

namespace prediction {
struct Fit;
}

/// A log supports no prediction at all. `what` gives both sentences.
class PredictionRefused : public std::runtime_error {
public:
    PredictionRefused(std::string why, std::string whatToLog)
        : runtime_error{why + ' ' + whatToLog}, why_{std::move(why)}, whatToLog_{std::move(whatToLog)} {}

    const std::string& why() const { return why_; }
    const std::string& whatToLog() const { return whatToLog_; }

private:
    std::string why_;
    std::string whatToLog_;
};

/// The model's run at the logged settings, beside the real one: the first test of whether to trust it.
struct ReplayMatch {
    Outlook logged;
    Outlook replayed;

    /// The share by which the replay is off, in the count of pauses or their total, whichever is worse.
    double error() const;
    /// "The replay matches well: 120 pauses in 81 ms, where the log has 122 in 83 ms."
    std::string text() const;
};

/// A program and a machine, as one Serial or G1 log shows them. docs/prediction.md gives the method.
/// It never changes, a copy is cheap, and any number of threads may use it.
class LogModel {
public:
    /// Throws PredictionRefused. It keeps no reference to `log`, which may also be a simulated run.
    explicit LogModel(const Timeline& log);

    /// The logged run, as a request with no program: its workload `isLogged`, and declares the logged
    /// collector and settings. Add settings to it as to any other. `settingsFor`, `writeVmFlags`, sweeps and
    /// searches all take it, and know only the parameters that the model can vary.
    const RunRequest& request() const;
    /// Those parameters, with the logged values as their defaults.
    std::vector<ParameterInfo> parameters() const;
    const ReplayMatch& replay() const;
    /// All that the program allocated in the stretch that is predicted.
    Bytes allocated() const;

    /// The same work under the settings of `request`, on the log's time base. The description has the
    /// `prediction`, with its ranges and cautions. A heap that would not hold the live data ends as
    /// OutOfMemory, and a stop as Cancelled. Throws SettingError, also for another collector.
    Timeline predict(const RunRequest& request, const std::stop_token& stop = {}) const;

private:
    std::shared_ptr<const prediction::Fit> fit_;
};

}  // namespace gclab
