#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "core/tuning/point.h"
#include "core/tuning/prediction/log_model.h"

namespace gclab {

/// The cores that this process may use.
unsigned usableCores();
/// Half of the memory that this process may use.
Bytes defaultMemoryBudget();

/// A point that has just finished.
struct Delivery {
    const Point& point;
    /// Null if nothing ran. It is gone after the call.
    const Timeline* timeline = nullptr;
    /// Its place among all the points that the runner has been asked for. For a sweep, that is its place in
    /// `variationsOf`.
    std::size_t index = 0;
    /// How many have been delivered, this one included, and asked for. A search asks for more as it goes.
    std::size_t done = 0;
    std::size_t asked = 0;
};

/// Runs variations of one request side by side. Sweeps, searches and advice all work through one, and block
/// until they are done, so a window calls them on a thread of its own.
class Runner {
public:
    struct Options {
        /// Neither of these changes a result.
        unsigned threads = usableCores();
        /// While the runs' heaps add up to more, all but the oldest run wait.
        Bytes memoryBudget = defaultMemoryBudget();
        /// Cancels the runs under way. They and those not yet begun are cancelled points, and are not
        /// delivered.
        std::stop_token stop;
        /// Called on the runner's threads, one call at a time, in the order of finishing.
        std::function<void(const Delivery&)> deliver;
        /// For a base request whose workload `isLogged`: what predicts its runs.
        std::optional<LogModel> model;
    };

    Runner(RunRequest base, Options options);

    const RunRequest& base() const { return base_; }
    bool stopped() const { return options_.stop.stop_requested(); }

    /// A point for each variation, in their order. Throws language::CompileError if the program is wrong, and
    /// whatever `deliver` throws. A run ends at about `patience`, unless it has a time limit of its own; a
    /// point that ends so has that limit among its settings.
    std::vector<Point> run(std::span<const Variation> variations,
                           std::optional<ModelTime> patience = std::nullopt);

private:
    class Batch;

    RunRequest base_;
    Options options_;
    std::size_t asked_ = 0;
    std::size_t done_ = 0;
};

}  // namespace gclab
