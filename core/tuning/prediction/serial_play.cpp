#include <algorithm>
#include <utility>

#include "core/collectors/serial/geometry.h"
#include "core/collectors/serial/promotion_forecast.h"
#include "core/collectors/serial/serial_terms.h"
#include "core/tuning/prediction/play.h"

namespace gclab::prediction {
namespace {

/// With less than this share of eden to allocate in, a JVM does nothing but collect.
constexpr double leastUsableEden = 0.02;

class SerialPlay {
public:
    explicit SerialPlay(const Script& script)
        : stage_{script},
          geometry_{serial::Geometry::of(script.settings)},
          tenuring_{script.settings},
          old_{stage_.initialOld(sizeOf(geometry_.old))} {}

    Play play() && {
        for (;;) {
            const Stage::Halt halt =
                stage_.run(sizeOf(geometry_.eden) - spilled(), std::max(oldRoom(), sizeOf(geometry_.eden)));
            old_ += stage_.takeBornOld();
            if (halt == Stage::Halt::Ended)
                return std::move(stage_).finish(occupancy(), geometry_.total() - geometry_.survivor, 0_B);
            if (halt == Stage::Halt::EdenFull)
                collectEden();
            else
                collectAll(halt == Stage::Halt::OldFull ? serial::Cause::NoRoom : serial::Cause::UserRequest);
        }
    }

private:
    double oldRoom() const { return sizeOf(geometry_.old) - old_; }
    /// What a full collection could not fit into the old space, and left in eden.
    double spilled() const { return std::clamp(-oldRoom(), 0.0, sizeOf(geometry_.eden)); }
    Occupancy occupancy() const { return {stage_.eden() + spilled(), stage_.survivors(), old_ - spilled()}; }

    void collectEden() {
        if (oldRoom() < std::min(sizeOf(forecast_.padded()), stage_.eden() + stage_.survivors())) {
            forecast_.sample(0_B);
            return collectAll(serial::Cause::PromotionUnsafe);
        }
        const Occupancy before = occupancy();
        const double room = oldRoom();
        const Stage::Scavenged done = stage_.scavenge(tenuring_.threshold(), sizeOf(geometry_.survivor));
        old_ += done.promoted;
        tenuring_.adapt(stage_.ages(), geometry_.survivor);
        forecast_.sample(toBytes(std::min(done.promoted, room)));
        stage_.record({.duration = done.duration,
                       .cause = static_cast<std::uint8_t>(serial::Cause::EdenFull),
                       .before = before,
                       .after = occupancy(),
                       .promoted = done.promoted});
        if (done.promoted > room)
            collectAll(serial::Cause::PromotionFailed);
    }

    void collectAll(serial::Cause cause) {
        const Occupancy before = occupancy();
        const double used = old_ + stage_.eden() + stage_.survivors();
        old_ = std::min(stage_.live(), used);
        stage_.emptyYoung();
        stage_.record({.duration = stage_.durationOfFull(used, old_),
                       .reach = Reach::Full,
                       .cause = static_cast<std::uint8_t>(cause),
                       .before = before,
                       .after = occupancy()});
        if (spilled() > (1 - leastUsableEden) * sizeOf(geometry_.eden))
            stage_.runOutOfMemory();
    }

    Stage stage_;
    serial::Geometry geometry_;
    hotspot::Tenuring tenuring_;
    serial::PromotionForecast forecast_;
    /// With what is spilled.
    double old_;
};

}  // namespace

Play playSerial(const Script& script) {
    return SerialPlay{script}.play();
}

}  // namespace gclab::prediction
