#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include "core/events/events.h"
#include "core/simulation/run_request.h"
#include "core/vm/watcher.h"

namespace gclab {

/// Those who follow a run a step at a time.
struct Onlookers {
    Witness* ofCollector = nullptr;
    vm::Watcher* ofProgram = nullptr;
};

/// One program running on one heap, on the caller's thread. Its events do not depend on how it is advanced.
class Simulation {
public:
    /// Compiles the program and reports RunStarted. Throws SettingError or language::CompileError.
    /// A request on `stop`, from any thread, ends the run as cancelled, even in the middle of a collection.
    Simulation(const RunRequest& request, Listener& listener, std::stop_token stop = {},
               Onlookers onlookers = {});
    ~Simulation();

    /// Runs for about `budget`, but returns just after any pause, and when the run ends.
    void advance(ModelTime budget);
    void runToEnd();

    bool ended() const;
    ModelTime now() const;
    /// The state now. Looking changes nothing.
    std::shared_ptr<const Snapshot> snapshot() const;
    /// Of a run that ended corrupt: see `HeapCorrupt::missedStore`.
    std::optional<std::uint64_t> missedStore() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gclab
