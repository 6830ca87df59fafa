#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "core/settings/units.h"

namespace gclab {

/// Shares a memory budget among runs whose needs show only as they go. A run that would exceed it waits,
/// unless it is the oldest, so some run always goes on.
class MemoryGate {
public:
    explicit MemoryGate(Bytes budget) : budget_{budget} {}

    /// One run's share, which is given back when it ends.
    class Claim {
    public:
        explicit Claim(MemoryGate& gate) : gate_{gate} {
            const std::scoped_lock lock{gate_.mutex_};
            held_ = gate_.claims_.emplace(gate_.claims_.end());
        }
        Claim(const Claim&) = delete;
        Claim& operator=(const Claim&) = delete;

        ~Claim() {
            const std::scoped_lock lock{gate_.mutex_};
            gate_.claimed_ -= *held_;
            gate_.claims_.erase(held_);
            gate_.released_.notify_all();
        }

        /// Blocks until there is room.
        void growTo(Bytes size) {
            if (size <= *held_)
                return;
            const Bytes more = size - *held_;
            std::unique_lock lock{gate_.mutex_};
            gate_.released_.wait(lock, [&] {
                return held_ == gate_.claims_.begin() || gate_.claimed_ + more <= gate_.budget_;
            });
            gate_.claimed_ += more;
            *held_ = size;
        }

    private:
        MemoryGate& gate_;
        std::list<Bytes>::iterator held_;
    };

private:
    Bytes budget_;
    std::mutex mutex_;
    std::condition_variable released_;
    /// The oldest first.
    std::list<Bytes> claims_;
    Bytes claimed_;
};

}  // namespace gclab
