#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "core/events/lifetimes.h"
#include "core/heap/address.h"
#include "core/heap/follower.h"

namespace gclab {

/// A side table of birth times for a sample of objects. It lies outside the heap and costs no model time.
/// Allocation is cut into stretches, and the object that holds one byte of each is picked. That byte is drawn
/// from a fixed sequence, so that runs repeat but no loop in the program can keep in step with it.
class LifetimeSampler {
public:
    explicit LifetimeSampler(bool enabled);

    /// Counts an allocation. True if the object must be given to `pick`.
    [[nodiscard]] bool count(Bytes size) {
        untilPick_ -= static_cast<std::int64_t>(size.count());
        return untilPick_ < 0;
    }
    void pick(Reference object);

    /// By the program, since it started.
    Bytes allocated() const { return Bytes{static_cast<std::uint64_t>(nextPick_ - untilPick_)}; }

    /// `whereIs(object)` gives its address after this pause, or null if it is dead.
    template <class WhereIs>
    void followYoung(WhereIs whereIs) {
        follow(young_, whereIs);
        if (follower_)
            follower_->follow(Follower::Among::Young, whereIs);
    }
    template <class WhereIs>
    void followAll(WhereIs whereIs, Follower::Among affected = Follower::Among::All) {
        follow(young_, whereIs);
        follow(old_, whereIs);
        if (follower_)
            follower_->follow(affected, whereIs);
    }
    /// Passes on all that it hears.
    void shareWith(Follower& follower) { follower_ = &follower; }

    /// After a pause: sets the objects that are not young aside, so that young pauses need not visit them.
    template <class IsYoung>
    void regroup(IsYoung isYoung, bool all) {
        if (all) {
            young_.insert(young_.begin(), old_.begin(), old_.end());
            old_.clear();
        }
        std::erase_if(young_, [&](const Sample& sample) {
            const bool old = !isYoung(sample.object);
            if (old)
                old_.push_back(sample);
            return old;
        });
    }

    Lifetimes lifetimes() const;

private:
    struct Sample {
        Reference object;
        Bytes birth;
        /// The allocation that it stands for.
        Bytes weight;
    };

    template <class WhereIs>
    void follow(std::vector<Sample>& samples, WhereIs whereIs) {
        for (Sample& sample : samples) {
            sample.object = whereIs(sample.object);
            if (!sample.object)
                found_.dead[binOf(sample)] += sample.weight;
        }
        std::erase_if(samples, [](const Sample& sample) { return !sample.object; });
    }

    std::size_t binOf(const Sample& sample) const { return Lifetimes::binOf(allocated() - sample.birth); }
    void drawNextPick();
    void thin(std::vector<Sample>& samples);

    std::int64_t untilPick_ = 0;
    std::int64_t nextPick_ = 0;
    Bytes stretch_;
    Bytes stretchEnd_;
    std::uint64_t stretches_ = 0;
    std::minstd_rand random_;
    std::vector<Sample> young_;
    std::vector<Sample> old_;
    Lifetimes found_;
    Follower* follower_ = nullptr;
};

}  // namespace gclab
