#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/replay/replay.h"

namespace gclab {

/// How far one press of a key goes.
enum class Stride : std::uint8_t { Action, Statement, Phase, Collection };
enum class Direction : std::uint8_t { Forwards, Backwards };

/// One replay, or two of the same program, as one row of positions. Both begin each statement together, and
/// stay together while they do the same. From the first difference they take turns, so that there is one
/// sentence to read at a time: the left does all that it has to for the statement, and then the right.
class Lockstep {
public:
    using Position = std::size_t;

    explicit Lockstep(std::vector<std::shared_ptr<const Replay>> sides);

    std::size_t sideCount() const;
    const std::shared_ptr<const Replay>& side(std::size_t side) const;
    /// How many positions there are.
    std::size_t size() const;
    StepIndex stepAt(Position position, std::size_t side) const;
    /// Whether the side took its step to get here, and is not just waiting.
    bool moved(Position position, std::size_t side) const;
    /// The first position at which the side is at that step.
    Position positionOf(std::size_t side, StepIndex step) const;

    /// Stops at either end. A collection's stride stops where a pause begins and where it ends.
    Position after(Position position, Stride stride, Direction direction) const;
    /// The next statement on that line, going round to the start if there is none later.
    std::optional<Position> nextOnLine(Position position, std::uint32_t file, std::uint32_t line) const;
    /// From here on the sides run different statements, as a program may if it looks at weak references.
    std::optional<Position> parting() const;

private:
    /// The step after the side's last position so far. Null once it has ended.
    const Step* nextOf(std::size_t side) const;
    template <class Moves>
    void addPosition(Moves moves);
    void addRestOfStatement();
    /// False once every side has ended.
    bool addStatement();
    bool stopsAt(Position position, Stride stride) const;

    std::vector<std::shared_ptr<const Replay>> sides_;
    /// For each side, its step at each position.
    std::vector<std::vector<StepIndex>> steps_;
    std::optional<Position> parting_;
};

}  // namespace gclab
