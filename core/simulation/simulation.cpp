#include "core/simulation/simulation.h"

#include <algorithm>
#include <chrono>

#include "core/events/timeline.h"
#include "core/heap/host_memory.h"
#include "core/simulation/cadence.h"
#include "core/simulation/describe_run.h"
#include "core/vm/machine.h"
#include "resources/embedded.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;

// How long the program may run between looks at the stop token.
constexpr ModelTime longestStretch = 500us;

std::vector<language::SourceFile> librarySources() {
    std::vector<language::SourceFile> sources;
    for (const EmbeddedFile& file : libraryFiles())
        sources.push_back({std::string{file.name}, std::string{file.text}});
    return sources;
}

}  // namespace

class Simulation::Parts {
public:
    Parts(const RunRequest& request, Listener& listener, std::stop_token stop, Onlookers onlookers)
        : listener_{listener},
          collector_{collectorFor(request)},
          settings_{settingsFor(request)},
          limit_{settings_[timeLimit] == ModelTime{} ? timeLimit.range.high : settings_[timeLimit]},
          program_{request.workload.filesFor(settings_), librarySources()},
          clock_{request.calibration.tables[costTableIdFor(request)]},
          heap_{collector_,
                settings_,
                clock_,
                listener,
                {.verify = request.verify,
                 .stop = std::move(stop),
                 .sampleLifetimes = request.sampleLifetimes,
                 .witness = onlookers.ofCollector}},
          machine_{program_, request.arguments, settings_, heap_, clock_, listener, onlookers.ofProgram} {
        listener_.on(RunStarted{std::make_shared<RunDescription>(
            describeRun(request, collector_, settings_, program_, machine_.nodes(), heap_.types()))});
        takeSample();
        takeSnapshot();
    }

    void advance(ModelTime budget) {
        const auto started = std::chrono::steady_clock::now();
        const std::optional<vm::Ending> ending = runFor(budget);
        hostTime_ += std::chrono::steady_clock::now() - started;
        if (ending) {
            ended_ = true;
            takeSample();
            listener_.on(
                RunEnded{ending->outcome, ending->exitStatus, ending->message, snapshot(), hostTime_});
        }
    }

    bool ended() const { return ended_; }
    ModelTime now() const { return clock_.now(); }
    std::optional<std::uint64_t> missedStore() const { return missedStore_; }

    std::shared_ptr<const Snapshot> snapshot() const {
        return std::make_shared<Snapshot>(Snapshot{now(), heap_.collector().usage(), heap_.collector().map(),
                                                   machine_.allocatedByType(), machine_.nodeCounts(),
                                                   machine_.nativeAccesses(), heap_.sampler().lifetimes()});
    }

private:
    std::optional<vm::Ending> runFor(ModelTime budget) {
        const ModelTime target = now() + std::min(budget, limit_);
        const std::uint64_t pausesBefore = pauseCount();
        std::optional<vm::Ending> ending;
        do {
            ending = runStretch(std::min(target, now() + longestStretch));
        } while (!ending && machine_.paidUntil() <= target && pauseCount() == pausesBefore);
        return ending;
    }

    // Things fall due at the first block that ends after their time, which no budget can change.
    std::optional<vm::Ending> runStretch(ModelTime until) {
        try {
            heap_.pollForStop();
            const auto slice = [this] { return heap_.collector().nextSlice().value_or(ModelTime::max()); };
            if (auto ending =
                    machine_.runUntil(std::min({until, samples_.due(), snapshots_.due(), slice(), limit_})))
                return ending;
            while (machine_.paidUntil() > slice())  // Asked afresh, because a pause puts it off.
                heap_.collector().doSlice();
        } catch (const CollectionCancelled&) {
            return vm::Ending{Outcome::Cancelled, 1, "The run was stopped."};
        } catch (const HostMemoryExhausted& shortage) {
            return vm::Ending{Outcome::OutOfMemory, 1, shortage.what()};
        } catch (const HeapCorrupt& fault) {
            missedStore_ = fault.missedStore;
            return vm::Ending{Outcome::HeapCorrupt, 1, std::string{"The heap is corrupt: "} + fault.what()};
        }
        if (machine_.paidUntil() > limit_)
            return vm::Ending{Outcome::TimeLimit, 1,
                              "The run reached its limit of " + formatTime(limit_) + " of model time."};
        if (machine_.paidUntil() > samples_.due())
            takeSample();
        if (machine_.paidUntil() > snapshots_.due())
            takeSnapshot();
        return std::nullopt;
    }

    std::uint64_t pauseCount() const {
        return heap_.collectionCount(Reach::Young) + heap_.collectionCount(Reach::Full) +
               heap_.collectionCount(Reach::Marking);
    }

    void takeSample() {
        listener_.on(HeapSampled{now(), heap_.collector().usage(), heap_.sampler().allocated()});
        samples_.taken(machine_.paidUntil());
    }

    void takeSnapshot() {
        listener_.on(SnapshotTaken{snapshot()});
        snapshots_.taken(machine_.paidUntil());
    }

    Listener& listener_;
    const CollectorInfo& collector_;
    Settings settings_;
    ModelTime limit_;
    language::Program program_;
    ModelClock clock_;
    Heap heap_;
    vm::Machine machine_;
    Cadence samples_{10us, Timeline::sampleBudget};
    Cadence snapshots_{500us, Timeline::snapshotBudget};
    HostTime hostTime_{};
    bool ended_ = false;
    std::optional<std::uint64_t> missedStore_;
};

Simulation::Simulation(const RunRequest& request, Listener& listener, std::stop_token stop,
                       Onlookers onlookers)
    : parts_{std::make_unique<Parts>(request, listener, std::move(stop), onlookers)} {}

Simulation::~Simulation() = default;

void Simulation::advance(ModelTime budget) {
    if (!ended())
        parts_->advance(budget);
}

void Simulation::runToEnd() {
    while (!ended())
        advance(ModelTime::max());
}

bool Simulation::ended() const {
    return parts_->ended();
}

std::optional<std::uint64_t> Simulation::missedStore() const {
    return parts_->missedStore();
}

ModelTime Simulation::now() const {
    return parts_->now();
}

std::shared_ptr<const Snapshot> Simulation::snapshot() const {
    return parts_->snapshot();
}

}  // namespace gclab
