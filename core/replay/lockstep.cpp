#include "core/replay/lockstep.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace gclab {
namespace {

/// Steps are taken in the order of this key, and those with equal keys together. So every side finishes what
/// it has to do for one statement before any begins the next, and all end together.
std::pair<std::uint64_t, bool> turnOf(const Step& step) {
    if (step.action == Action::Ended)
        return {std::numeric_limits<std::uint64_t>::max(), false};
    return {step.statement, step.action != Action::Statement};
}

bool isPauseEdge(const Step& step) {
    return step.action == Action::PauseBegan || step.action == Action::PauseEnded;
}

bool isCollectionEdge(const Step& step) {
    return isPauseEdge(step) || step.action == Action::MarkingBegan || step.action == Action::MarkingEnded;
}

}  // namespace

Lockstep::Lockstep(std::vector<std::shared_ptr<const Replay>> sides)
    : sides_{std::move(sides)}, steps_(sides_.size(), std::vector<StepIndex>{0}) {
    while (advance()) {
    }
}

bool Lockstep::advance() {
    std::vector<const Step*> next(sideCount());
    const Step* soonest = nullptr;
    for (std::size_t side = 0; side < sideCount(); ++side) {
        const std::span<const Step> left = sides_[side]->steps().subspan(steps_[side].back() + 1);
        next[side] = left.empty() ? nullptr : &left.front();
        if (next[side] != nullptr && (soonest == nullptr || turnOf(*next[side]) < turnOf(*soonest)))
            soonest = next[side];
    }
    if (!soonest)
        return false;
    for (std::size_t side = 0; side < sideCount(); ++side) {
        const Step* step = next[side];
        // A side that has died, or whose record is full, says so at once.
        const bool endsEarly =
            step != nullptr && step->action == Action::Ended && soonest->action == Action::Statement;
        const bool moves = step != nullptr && (endsEarly || turnOf(*step) == turnOf(*soonest));
        if (moves && !parting_ && step->action == Action::Statement && step->place != soonest->place)
            parting_ = steps_[side].size();
        steps_[side].push_back(steps_[side].back() + (moves ? 1 : 0));
    }
    return true;
}

std::size_t Lockstep::sideCount() const {
    return sides_.size();
}

const std::shared_ptr<const Replay>& Lockstep::side(std::size_t side) const {
    return sides_.at(side);
}

std::size_t Lockstep::size() const {
    return steps_.front().size();
}

StepIndex Lockstep::stepAt(Position position, std::size_t side) const {
    return steps_.at(side).at(position);
}

bool Lockstep::moved(Position position, std::size_t side) const {
    return position == 0 || stepAt(position, side) != stepAt(position - 1, side);
}

Lockstep::Position Lockstep::positionOf(std::size_t side, StepIndex step) const {
    const std::vector<StepIndex>& steps = steps_.at(side);
    return std::ranges::lower_bound(steps, std::min(step, steps.back())) - steps.begin();
}

Lockstep::Position Lockstep::after(Position position, Stride stride, Direction direction) const {
    const bool forwards = direction == Direction::Forwards;
    const Position end = forwards ? size() - 1 : 0;
    while (position != end) {
        position = forwards ? position + 1 : position - 1;
        if (stopsAt(position, stride))
            break;
    }
    return position;
}

// A phase's stride stops at the last step of each phase, which shows what the phase has achieved.
bool Lockstep::stopsAt(Position position, Stride stride) const {
    for (std::size_t side = 0; side < sideCount(); ++side) {
        if (!moved(position, side))
            continue;
        const std::span<const Step> steps = sides_[side]->steps().subspan(stepAt(position, side));
        const Step& step = steps.front();
        const bool endsPhase = step.phase && steps[1].phase != step.phase;
        if (stride == Stride::Action || step.action == Action::Ended ||
            (stride == Stride::Statement ? step.action == Action::Statement : isCollectionEdge(step)) ||
            (stride == Stride::Phase && endsPhase))
            return true;
    }
    return false;
}

std::optional<Lockstep::Position> Lockstep::nextOnLine(Position position, std::uint32_t file,
                                                       std::uint32_t line) const {
    for (std::size_t distance = 1; distance <= size(); ++distance) {
        const Position candidate = (position + distance) % size();
        for (std::size_t side = 0; side < sideCount(); ++side) {
            const Step& step = sides_[side]->steps()[stepAt(candidate, side)];
            if (step.action == Action::Statement && step.place.file == file && step.place.line == line &&
                moved(candidate, side))
                return candidate;
        }
    }
    return std::nullopt;
}

std::optional<Lockstep::Position> Lockstep::parting() const {
    return parting_;
}

}  // namespace gclab
