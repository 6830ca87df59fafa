#include "core/files/rehearsal.h"

#include <utility>
#include <vector>

namespace gclab {

std::shared_ptr<const Replay> replayOf(const Scenario& scenario, const std::stop_token& stop) {
    return std::make_shared<Replay>(recordOf(scenario, stop));
}

Lockstep lockstepOf(std::span<const Scenario> sides, const std::stop_token& stop) {
    std::vector<std::shared_ptr<const Replay>> replays;
    for (const Scenario& side : sides)
        replays.push_back(replayOf(side, stop));
    return Lockstep{std::move(replays)};
}

}  // namespace gclab
