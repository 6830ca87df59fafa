#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "core/events/step_record.h"
#include "core/simulation/run_request.h"

namespace gclab {

/// Everything that decides a run that is watched a step at a time. Statements are numbered as
/// `Step::statement` is.
struct Scenario {
    /// Makes an exercise: before the statement, some references that the seed picks are pointed elsewhere,
    /// and a collection follows: a full one, unless there is a demand at that statement. The run ends with
    /// it.
    struct Variant {
        std::uint64_t statement = 0;
        /// Zero changes no reference.
        std::uint32_t seed = 0;
    };

    /// Collect now, just after the step that announces the statement.
    struct Demand {
        std::uint64_t statement = 0;
        Reach reach = Reach::Full;
        bool operator==(const Demand&) const = default;
    };

    RunRequest request;
    /// In order.
    std::vector<Demand> demands;
    /// The record is bounded. It begins here, and holds as many steps as fit.
    std::uint64_t firstStatement = 0;
    std::optional<Variant> variant;
};

/// Runs it on the caller's thread, until it ends or the record is full. A request on `stop` ends it as
/// cancelled. Throws SettingError or language::CompileError.
StepRecord recordOf(const Scenario& scenario, const std::stop_token& stop = {});

/// The settings that a program starts with on the Step page under this collector: `roots=scope`, and the
/// collector scaled down until a few dozen objects fill it. The first names the collector. Throws
/// SettingError.
std::vector<Assignment> classroomSettings(std::string_view collector);

}  // namespace gclab
