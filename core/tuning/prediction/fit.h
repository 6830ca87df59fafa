#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/tuning/prediction/log_model.h"
#include "core/tuning/prediction/logged_request.h"
#include "core/tuning/prediction/play.h"

namespace gclab::prediction {

/// A replay that is off by more than this share gets a caution.
inline constexpr double poorReplay = 0.4;

/// All that a LogModel knows.
struct Fit {
    std::optional<LogOrigin> origin;
    LoggedRequest logged;
    /// No log tells G1's pause target. It is true if another than the default explained this one far better.
    bool guessedPauseTarget = false;
    Observations seen;
    MachineCosts costs;
    std::vector<Explanation> explanations;
    ReplayMatch replay;
};

/// What a fit makes of some settings.
struct Plays {
    Settings settings;
    /// The middle one by total pause, of those that finished if any did.
    Play middle;
    /// Of each explanation whose play finished.
    std::vector<Outlook> finished;
    bool someRanOut = false;
    /// G1 has less room than in the log, and so little that marking may lose its race with the program.
    bool isTight = false;

    /// How many times larger eden is than it was in the log.
    double edenRatio(const Observations& seen) const;
};

/// Throws SettingError.
Plays playAll(const Fit& fit, const RunRequest& request, const std::stop_token& stop = {});

/// With its cautions.
PredictedRange rangeOf(const Fit& fit, const Plays& plays);
std::vector<std::string> cautionsFor(const Fit& fit, const Plays& plays);

}  // namespace gclab::prediction
