#pragma once

#include <QString>
#include <span>
#include <string>

#include "core/events/timeline.h"

namespace gclab::ui {

// Words for where a run's figures come from. A log's times were measured, a prediction's were not, and
// neither is model time.

enum class Origin { Simulation, Log, Prediction, Count };

Origin originOf(const Timeline& run);
inline bool isSimulated(const Timeline& run) {
    return originOf(run) == Origin::Simulation;
}
/// False for a log that does not say when anything happened.
inline bool hasClock(const Timeline& run) {
    return !run.description().lacks(LogData::Clock);
}

/// False for a log from which the bytes allocated cannot be worked out.
bool tellsAllocation(const Timeline& run);
/// False for a pause whose log does not say what was in use.
inline bool hasSizes(const Pause& pause, const Timeline& run) {
    return isSimulated(run) || totalUsed(pause.before) > Bytes{};
}

/// "simulated", "logged" or "predicted".
QString adjectiveFor(Origin origin);
/// "model time", "logged time", or for a mixture "predicted and logged time".
QString nameOfTime(std::span<const Timeline* const> runs);
QString nameOfTime(const Timeline& run);
/// The heading of a table's column of moments: "model_time_ms".
std::string timeColumnOf(const Timeline& run);
/// Where a log's time axis starts: "from the start of the JVM". Empty for other runs.
QString startOfAxis(const Timeline& run);

/// What a run is called as another's ghost: "the previous run", "the log" or "the prediction".
QString nameOfGhost(const Timeline& run);
/// Its title, which for a prediction says that it is one.
QString titleOf(const Timeline& run);
/// "G1". A log may name a collector that gclab does not model.
QString collectorNameOf(const RunDescription& run);
/// "G1 on HotSpot 17.0.15", for a log.
QString machineOf(const RunDescription& run);
/// "Full pause at 1.5 s", or with no clock only its kind.
QString kindAndMomentOf(const Pause& pause, const Timeline& run);
/// Which option would put `data` in the log, or that none would.
QString howToLog(LogData data, const RunDescription& run);

}  // namespace gclab::ui
