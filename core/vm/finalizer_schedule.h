#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "core/heap/reference_state.h"
#include "core/settings/parameter.h"

namespace gclab::vm {

inline constexpr Parameter<ModelTime> finalizerLimit{
    .key = "finalizer-limit",
    .label = "Finalizer limit",
    .help =
        "End the run if one finalizer takes more model time than this, since it then probably never ends.",
    .initial = std::chrono::milliseconds{100},
    .range = {std::chrono::milliseconds{1}, std::chrono::hours{1}}};

/// Says when the program and the finalizer thread take turns on the one modelled processor. It goes by the
/// model clock alone, so the turns are the same however a run is watched.
class FinalizerSchedule {
public:
    /// The finalizer thread's turns are the longer, so that it keeps up with any program.
    static constexpr ModelTime finalizerTurn = std::chrono::milliseconds{1};
    /// Also how long the finalizer thread takes to wake.
    static constexpr ModelTime programTurn = std::chrono::microseconds{100};

    FinalizerSchedule(const ReferenceState& references, ModelTime limit)
        : references_{references}, limit_{limit} {}

    // For the library. A thread that is told no must stop at its next block, and ask again on its next turn.

    /// How many finalizers will have run when all that are now queued have.
    std::uint64_t ticket() const { return begun_ + references_.finalizable.size(); }
    /// Whether that many finalizers have run. A finalizer that asks is told yes, or it would wait for itself.
    bool haveRun(std::uint64_t ticket);
    /// Asked between finalizers: whether there is work, and the program is not ready to stop waiting.
    bool mayGoOn();
    void beginFinalizer();

    // For the Machine.

    bool onFinalizerThread() const { return onFinalizerThread_; }
    /// When the current turn ends.
    ModelTime due() const { return due_.value_or(ModelTime::max()); }
    /// Called at each stop. Wakes the finalizer thread if a pause has left it work.
    void notice(ModelTime now);
    /// For a turn that cannot end just now.
    void postponeUntil(ModelTime time) { due_ = time; }
    void postponeBriefly(ModelTime now);
    bool hasYielded() const { return yielded_; }
    /// Starts the next turn, and says whether it is the other thread's.
    bool endTurn(ModelTime now);
    /// Counted in turns, so that a long pause in a short finalizer does not use up its time.
    bool isOverLimit() const { return finalizerTurn * turnsOfFinalizer_ > limit_; }
    ModelTime limit() const { return limit_; }

private:
    bool waitIsOver() const { return awaited_ && finished_ >= *awaited_; }

    const ReferenceState& references_;
    ModelTime limit_;
    std::optional<ModelTime> due_;
    bool onFinalizerThread_ = false;
    bool yielded_ = false;
    std::uint64_t begun_ = 0;
    std::uint64_t finished_ = 0;
    /// The ticket that the program is waiting for.
    std::optional<std::uint64_t> awaited_;
    std::int64_t turnsOfFinalizer_ = 0;
    std::int64_t postponements_ = 0;
};

}  // namespace gclab::vm
