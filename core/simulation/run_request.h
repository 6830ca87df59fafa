#pragma once

#include <array>
#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "core/heap/collector.h"
#include "core/simulation/workload.h"

namespace gclab {

inline constexpr std::string_view collectorKey = "collector";

inline constexpr Parameter<ModelTime> timeLimit{
    .key = "time-limit",
    .label = "Time limit",
    .help = "End the run when this much model time has passed.",
    .range = {std::chrono::microseconds{1}, std::chrono::hours{1000}},
    .optional = true};

inline constexpr std::array<std::string_view, 4> costChoices{"own", costTableNames[CostTableId::Mono],
                                                             costTableNames[CostTableId::Serial],
                                                             costTableNames[CostTableId::G1]};

/// The collector's own table, or else a `CostTableId` plus one.
enum class CostChoice { Own };

inline constexpr Parameter<CostChoice> costChoice{
    .key = "costs",
    .label = "Costs",
    .help = "The table of costs behind model time. With one table, collectors differ only in their work.",
    .choices = costChoices};

/// The parameters that every run has, whatever its collector and workload.
std::vector<ParameterInfo> runParameters();

/// Everything that decides a run.
struct RunRequest {
    Workload workload;
    /// The user's own, `collector` among them. A later one wins.
    std::vector<Assignment> settings;
    std::vector<std::string> arguments;
    bool verify = false;
    /// Fills in `Snapshot::lifetimes`, and changes nothing else.
    bool sampleLifetimes = true;
    Calibration calibration;
};

/// Throws SettingError.
const CollectorInfo& collectorFor(const RunRequest& request);

/// The table that gives the run its costs. Throws SettingError.
CostTableId costTableIdFor(const RunRequest& request);

/// Whether `key` is a parameter of some collector, but not of this one.
bool belongsToOthers(std::string_view key, const CollectorInfo& collector);

/// The parameters of the collector, the workload and the run, in that order. For a logged workload, only
/// those that can be predicted. Throws SettingError.
std::vector<ParameterInfo> parametersFor(const RunRequest& request);

/// The value of each of those: its default, then the workload's settings, then the user's. A setting of the
/// workload's that the user overrides is not read. Throws SettingError.
Settings settingsFor(const RunRequest& request);

/// Whether the settings would all be valid with this one added.
bool allows(RunRequest request, const Assignment& setting);

}  // namespace gclab
