#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/events/run_description.h"

namespace gclab {

/// A NodeCounter was used out of turn. The message says how.
struct NodeCounterError : std::logic_error {
    using logic_error::logic_error;
};

/// A tool that counts entries to nodes, with the life cycle of Truffle's NodeExecCounter: install, then
/// enable, disable and reset at will, then dispose.
///
/// A run's own counters never stop, so this only keeps differences between them. Each member is given `now`:
/// how often each node has been entered since the run began.
class NodeCounter {
public:
    using Counts = std::span<const std::uint64_t>;

    /// With a tag it counts only the nodes that have it. The nodes must outlive it.
    explicit NodeCounter(std::span<const NodeDescription> nodes, std::optional<NodeTag> tag = std::nullopt);

    /// Starts counting. Without a tag it never counts a method that has already run, as a tool cannot reach
    /// into code that was compiled before it came.
    void install(Counts now);
    void setEnabled(bool enabled, Counts now);
    void reset(Counts now);
    /// Stops for good. The counts stay readable.
    void dispose(Counts now);
    /// From now on, counts the nodes of a kind as if they had the tag.
    void tagKind(std::uint32_t kind, Counts now);

    bool isEnabled() const { return state_ == State::Enabled; }
    /// For each node. It may be asked in any state.
    std::vector<std::uint64_t> counts(Counts now) const;

private:
    enum class State { Uninstalled, Enabled, Disabled, Disposed };

    /// Takes in what has happened since the last call. Throws unless it is installed.
    void catchUp(Counts now);

    std::span<const NodeDescription> nodes_;
    std::optional<NodeTag> tag_;
    State state_ = State::Uninstalled;
    std::vector<bool> watched_;
    std::vector<std::uint64_t> counted_;
    /// The run's counts at the last call.
    std::vector<std::uint64_t> seen_;
};

}  // namespace gclab
