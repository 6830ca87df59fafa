#pragma once

#include <string>
#include <vector>

#include "core/tuning/runner.h"

namespace gclab {

/// A cause that a run showed, and a change that a rerun has shown to help.
struct Advice {
    /// "Early promotion"
    std::string cause;
    /// A sentence, with the run's own figures.
    std::string evidence;
    /// Its settings are the change.
    Point rerun;
    /// "The total pause falls from 98 ms to 41 ms (−58%), and the longest pause goes from 3 ms to 4 ms."
    std::string gain;

    bool operator==(const Advice&) const = default;
};

/// `run` is the record of the runner's base request. There is no advice unless it finished, and at most one
/// piece for each cause.
std::vector<Advice> adviceFor(Runner& runner, const Timeline& run);

}  // namespace gclab
