#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/tuning/prediction/log_model.h"

namespace gclab {

/// The figures of any run that has ended, as a range has them.
Outlook outlookOf(const Timeline& run);

/// Whether the live data may be too much for the heap. The cautious throughput is then 0.
bool mayRunOutOfMemory(const PredictedRange& range);

/// A prediction for the settings of a second log, beside what that log shows.
struct Verification {
    RunRequest request;
    Timeline predicted;
    /// Scaled to the work that was predicted, if the second run did another amount.
    Outlook actual;
    /// Empty, or a sentence on that scaling.
    std::string note;
};

/// `settings` add what the second log does not tell. Throws PredictionRefused if it cannot be measured, and
/// SettingError if it is of another collector.
Verification verify(const LogModel& model, const Timeline& actual,
                    const std::vector<Assignment>& settings = {});

/// One figure of a prediction, in words, for a table.
struct FigureRow {
    /// "total pause"
    std::string name;
    /// "41 ms"
    std::string expected;
    /// "30 ms to 58 ms"
    std::string range;
    /// Empty if there is no real run to compare with.
    std::string actual;
    bool actualIsInRange = false;
};

/// Pauses, full collections, total pause, longest pause, and where they mean anything p99 and throughput.
/// `predicted` is from `LogModel::predict`.
std::vector<FigureRow> figureRowsOf(const Timeline& predicted, const std::optional<Outlook>& actual = {});

}  // namespace gclab
