#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/collectors/hotspot/tenuring.h"
#include "core/events/events.h"
#include "core/tuning/prediction/inference.h"
#include "core/tuning/prediction/machine_costs.h"

// To play is to run a collector's policy over cohorts of bytes, where a simulation has objects.
namespace gclab::prediction {

/// No play goes on past this many pauses, which keeps a prediction under a second.
inline constexpr std::size_t mostPlayedPauses = 150'000;

/// Eden, survivors, old and humongous.
using Occupancy = std::array<double, maxSpaces>;

struct PlayedPause {
    double at = 0;
    double duration = 0;
    Reach reach = Reach::Young;
    /// As the simulated collector has them.
    std::uint8_t kind = 0;
    std::uint8_t cause = 0;
    Occupancy before{};
    Occupancy after{};
    double promoted = 0;
};

struct Play {
    std::vector<PlayedPause> pauses;
    /// OutOfMemory if the live data did not fit, and TimeLimit past `mostPlayedPauses`.
    Outcome outcome = Outcome::Finished;
    /// Where on the allocation clock it ended, and with what.
    double end = 0;
    Occupancy last{};
    /// The most that the program ever has alive, whether or not the play got so far.
    double mostLive = 0;
    /// As the real runtime would log it.
    Bytes capacity;
    Bytes regionSize;

    double pauseTotal() const;
};

/// What a play is about.
struct Script {
    const Observations& seen;
    const MachineCosts& costs;
    const Explanation& program;
    /// All of the collector's.
    const Settings& settings;
    std::stop_token stop;
};

/// The part of a play that is the same under both collectors: the program allocates, and its survivors age.
class Stage {
public:
    explicit Stage(const Script& script) : script_{script} {}

    /// Why the program stopped.
    enum class Halt : std::uint8_t { EdenFull, OldFull, FullDemanded, MarkingDemanded, Deadline, Ended };

    /// Allocates until eden holds `edenSize`, `oldRoom` has been born old, or the clock is at `deadline`.
    Halt run(double edenSize, double oldRoom, double deadline = HUGE_VAL);

    struct Scavenged {
        double copied = 0;
        double promoted = 0;
        double duration = 0;
        /// The share of the survivors that survived again.
        double survivorsShare = 0;
    };

    /// Empties eden. Survivors of the threshold's age are promoted, and so are those that overflow `room`.
    Scavenged scavenge(unsigned threshold, double room);
    /// One that was demanded is in the log too, and so is scaled from its own logged time.
    double durationOfFull(double used, double live) const;
    /// After a full collection.
    void emptyYoung();

    double now() const { return now_; }
    double eden() const;
    double survivors() const { return survivors_; }
    const hotspot::AgeTable& ages() const { return ages_; }
    /// Since it was last asked.
    double takeBornOld();
    double live() const { return script_.program.live.at(now_); }
    double programTime() const { return script_.seen.programTime.at(now_); }
    /// The share that is alive now of eden's bytes between two depths. The newest are at depth 0.
    double shareAliveInEden(double fromDepth, double toDepth) const;
    /// What the old generation starts with: as logged, or less garbage if that does not fit.
    double initialOld(double capacity) const;

    void record(PlayedPause pause);
    void runOutOfMemory() { play_.outcome = Outcome::OutOfMemory; }
    Play finish(const Occupancy& last, Bytes capacity, Bytes regionSize) &&;

private:
    /// The survivors of one age: what is left of a stretch of births, after any overflow.
    struct Group {
        double bornFrom = 0;
        double bornTo = 0;
        double share = 1;
    };

    const Script& script_;
    Play play_;
    double now_ = 0;
    double edenSince_ = 0;
    double bornOldSince_ = 0;
    std::size_t nextDemand_ = 0;
    /// The logged collection that the program has halted for, if any.
    std::optional<FullCollection> demandedFull_;
    std::vector<Group> groups_;
    double survivors_ = 0;
    hotspot::AgeTable ages_{};
};

Play playSerial(const Script& script);
Play playG1(const Script& script);

}  // namespace gclab::prediction
