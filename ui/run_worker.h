#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "core/events/events.h"
#include "core/simulation/run_request.h"

namespace gclab {
class Simulation;
}

namespace gclab::ui {

/// Compiles and runs one Simulation after another on a thread of its own. Its owner calls `take` once a
/// frame, which collects the events so far and allows the next frame's model time. No call waits for the run.
class RunWorker {
public:
    enum class Mode { Paused, Playing, ToNextCollection, Over };

    struct Batch {
        std::vector<Event> events;
        /// Why the run could not start or go on: a compile error, say.
        std::optional<std::string> failure;
        Mode mode = Mode::Over;
    };

    /// The run waits when this many events lie uncollected. Long output counts as several.
    static constexpr std::size_t backlogLimit = 4096;

    RunWorker();
    ~RunWorker();

    /// Cancels any run, and drops all that it has still to say.
    void cancel();
    /// Cancels any run, and plays this one.
    void start(RunRequest request);
    /// Has no effect once the run is over.
    void setMode(Mode mode);

    Batch take(ModelTime allowance);

private:
    class Courier;
    using Clock = std::chrono::steady_clock;

    struct Job {
        RunRequest request;
        /// Anything posted under an earlier number is stale.
        std::uint64_t number = 0;
        std::stop_token stop;
    };

    void work(const std::stop_token& shutdown);
    void run(const Job& job);
    void pace(Simulation& simulation, const Job& job);
    ModelTime nextSlice() const;
    void post(const Job& job, const Event& event);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<Job> waitingJob_;
    std::uint64_t runNumber_ = 0;
    std::stop_source runStop_;
    Batch batch_;
    std::size_t backlog_ = 0;
    ModelTime allowance_{};
    /// When a run that never rests must show its progress, to be in time for the next frame.
    Clock::time_point progressDue_;
    std::jthread thread_;
};

}  // namespace gclab::ui
