#include "core/replay/lockstep.h"

#include <algorithm>
#include <utility>

namespace gclab {
namespace {

bool isWithinStatement(const Step* step) {
    return step != nullptr && step->action != Action::Statement && step->action != Action::Ended;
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
    do {
        addRestOfStatement();
    } while (addStatement());
}

const Step* Lockstep::nextOf(std::size_t side) const {
    const std::span<const Step> left = sides_[side]->steps().subspan(steps_[side].back() + 1);
    return left.empty() ? nullptr : &left.front();
}

template <class Moves>
void Lockstep::addPosition(Moves moves) {
    std::vector<StepIndex> position;
    for (std::size_t side = 0; side < sideCount(); ++side)
        position.push_back(steps_[side].back() + (moves(side) ? 1 : 0));
    for (std::size_t side = 0; side < sideCount(); ++side)
        steps_[side].push_back(position[side]);
}

void Lockstep::addRestOfStatement() {
    const auto agree = [this] {
        const Step* left = nextOf(0);
        const Step* right = nextOf(sideCount() - 1);
        return isWithinStatement(left) && isWithinStatement(right) && left->action == right->action &&
               left->object == right->object;
    };
    while (agree())
        addPosition([](std::size_t /*side*/) { return true; });
    for (std::size_t turn = 0; turn < sideCount(); ++turn)
        while (isWithinStatement(nextOf(turn)))
            addPosition([turn](std::size_t side) { return side == turn; });
}

// A side that has died, or whose record is full, says so while the other begins its next statement.
bool Lockstep::addStatement() {
    const Step* left = nextOf(0);
    const Step* right = nextOf(sideCount() - 1);
    if (left == nullptr && right == nullptr)
        return false;
    const bool bothGoOn = left != nullptr && right != nullptr && left->action == Action::Statement &&
                          right->action == Action::Statement;
    if (bothGoOn && !parting_ && left->place != right->place)
        parting_ = size();
    addPosition([this](std::size_t side) { return nextOf(side) != nullptr; });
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
