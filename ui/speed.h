#pragma once

#include <QString>
#include <chrono>
#include <optional>

#include "core/settings/units.h"

namespace gclab::ui {

using Seconds = std::chrono::duration<double>;

/// How fast a run is shown, in notches from slow motion through real time to flat out.
class Speed {
public:
    static constexpr int notchesPerDecade = 24;
    static constexpr int realTimeNotch = 4 * notchesPerDecade;
    static constexpr int flatOutNotch = realTimeNotch + notchesPerDecade / 3;

    /// Clamped, and anything above real time is flat out.
    explicit Speed(int notch);
    /// The nearest to `ratio` seconds of model time in each real one.
    static Speed near(double ratio);
    static Speed flatOut() { return Speed{flatOutNotch}; }

    int notch() const { return notch_; }
    /// About twice and half as fast.
    Speed faster() const;
    Speed slower() const;

    /// The model time that may pass in `real` time.
    ModelTime allowance(Seconds real) const;
    /// "1/500 ×" or "flat out".
    QString label() const;

    bool operator==(const Speed&) const = default;

private:
    double ratio() const;

    int notch_;
};

/// The opening starts slowly enough to follow one collection, and then gathers speed so as to end after a
/// minute. `remaining` is the program time still to run, once that is known.
Speed openingSpeed(Seconds played, std::optional<ModelTime> remaining);

}  // namespace gclab::ui
