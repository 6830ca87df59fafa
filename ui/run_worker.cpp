#include "ui/run_worker.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "core/events/pause_totals.h"
#include "core/simulation/simulation.h"

namespace gclab::ui {
namespace {

using namespace std::chrono_literals;

/// Short enough that the worker hears an order within a few milliseconds.
constexpr ModelTime longestSlice = 100us;

/// Roughly what it costs the window's thread to take it in.
std::size_t weightOf(const Event& event) {
    constexpr std::size_t withBreakdown = 8;
    if (const auto* ended = std::get_if<PauseEnded>(&event); ended != nullptr && ended->references)
        return withBreakdown;
    const auto* output = std::get_if<OutputWritten>(&event);
    return 1 + (output ? output->text.size() / 256 : 0);
}

}  // namespace

class RunWorker::Courier : public Listener {
public:
    Courier(RunWorker& worker, const Job& job) : worker_{worker}, job_{job} {}

    void on(const Event& event) override {
        // A Timeline keeps no breakdown of nothing, and its many parts are slow to free on another thread.
        const auto* ended = std::get_if<PauseEnded>(&event);
        if (ended != nullptr && PauseTotals::of(ended->pause, 0).referencesDiscovered == 0)
            worker_.post(job_, PauseEnded{ended->pause, ended->hostTime});
        else
            worker_.post(job_, event);
    }

private:
    RunWorker& worker_;
    const Job& job_;
};

RunWorker::RunWorker() : thread_{[this](const std::stop_token& shutdown) { work(shutdown); }} {}

RunWorker::~RunWorker() {
    cancel();
}

void RunWorker::cancel() {
    const std::scoped_lock lock{mutex_};
    std::exchange(runStop_, {}).request_stop();
    ++runNumber_;
    waitingJob_.reset();
    batch_ = {};
    backlog_ = 0;
    allowance_ = {};
}

void RunWorker::start(RunRequest request) {
    cancel();
    const std::scoped_lock lock{mutex_};
    waitingJob_ = Job{std::move(request), runNumber_, runStop_.get_token()};
    batch_.mode = Mode::Playing;
    changed_.notify_all();
}

void RunWorker::setMode(Mode mode) {
    const std::scoped_lock lock{mutex_};
    if (batch_.mode != Mode::Over)
        batch_.mode = mode;
    changed_.notify_all();
}

RunWorker::Batch RunWorker::take(ModelTime allowance) {
    const std::scoped_lock lock{mutex_};
    backlog_ = 0;
    allowance_ = allowance;
    progressDue_ = Clock::now() + 8ms;
    changed_.notify_all();
    return std::exchange(batch_, {.mode = batch_.mode});
}

void RunWorker::work(const std::stop_token& shutdown) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, shutdown, [this] { return waitingJob_.has_value(); })) {
        const Job job = *std::exchange(waitingJob_, std::nullopt);
        lock.unlock();
        run(job);
        lock.lock();
    }
}

void RunWorker::run(const Job& job) {
    try {
        Courier courier{*this, job};
        Simulation simulation{job.request, courier, job.stop};
        post(job, ProgressSeen{simulation.snapshot()});
        pace(simulation, job);
    } catch (const std::exception& error) {
        const std::scoped_lock lock{mutex_};
        if (job.number == runNumber_) {
            batch_.failure = error.what();
            batch_.mode = Mode::Over;
        }
    }
}

void RunWorker::pace(Simulation& simulation, const Job& job) {
    bool unseen = false;
    std::unique_lock lock{mutex_};
    while (!simulation.ended() && !job.stop.stop_requested()) {
        const ModelTime slice = nextSlice();
        if (unseen && (slice <= ModelTime{} || Clock::now() >= progressDue_)) {
            progressDue_ = Clock::time_point::max();
            lock.unlock();
            post(job, ProgressSeen{simulation.snapshot()});
            lock.lock();
            unseen = false;
        } else if (slice > ModelTime{}) {
            const ModelTime before = simulation.now();
            lock.unlock();
            simulation.advance(slice);
            lock.lock();
            if (job.number == runNumber_)  // Or the allowance is already the next run's.
                allowance_ -= std::max(simulation.now() - before, slice);
            unseen = true;
        } else {
            changed_.wait(lock, job.stop, [this] { return nextSlice() > ModelTime{}; });
        }
    }
}

ModelTime RunWorker::nextSlice() const {
    if (batch_.mode == Mode::ToNextCollection)
        return longestSlice;
    return batch_.mode == Mode::Playing ? std::min(allowance_, longestSlice) : ModelTime{};
}

void RunWorker::post(const Job& job, const Event& event) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, job.stop, [this] { return backlog_ < backlogLimit; });
    if (job.number != runNumber_)
        return;
    batch_.events.push_back(event);
    backlog_ += weightOf(event);
    if (std::holds_alternative<RunEnded>(event))
        batch_.mode = Mode::Over;
    else if (std::holds_alternative<PauseEnded>(event) && batch_.mode == Mode::ToNextCollection)
        batch_.mode = Mode::Paused;
}

}  // namespace gclab::ui
