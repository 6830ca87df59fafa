#include "core/heap/lifetime_sampler.h"

#include <limits>
#include <utility>

namespace gclab {
namespace {

constexpr Bytes firstStretch = 256_B;
/// After this many, stretches become twice as long and half of the table goes, which bounds both its size
/// and the time spent on it.
constexpr std::uint64_t stretchesPerDoubling = 4096;

}  // namespace

LifetimeSampler::LifetimeSampler(bool enabled) : stretch_{firstStretch} {
    if (enabled)
        drawNextPick();
    else
        untilPick_ = nextPick_ = std::numeric_limits<std::int64_t>::max();
}

void LifetimeSampler::pick(Reference object) {
    Bytes weight;
    while (untilPick_ < 0) {
        weight += stretch_;
        if (++stretches_ % stretchesPerDoubling == 0) {
            stretch_ += stretch_;
            thin(young_);
            thin(old_);
        }
        drawNextPick();
    }
    young_.push_back({.object = object, .birth = allocated(), .weight = weight});
    ++found_.sampled;
}

void LifetimeSampler::drawNextPick() {
    const Bytes within{random_() % stretch_.count()};
    const auto next = static_cast<std::int64_t>((stretchEnd_ + within).count());
    untilPick_ += next - nextPick_;
    nextPick_ = next;
    stretchEnd_ += stretch_;
}

// Of two light neighbours one stays, with a chance by its weight, and stands for both.
void LifetimeSampler::thin(std::vector<Sample>& samples) {
    std::vector<Sample> kept;
    for (const Sample& sample : samples) {
        const Bytes both = kept.empty() ? 0_B : kept.back().weight + sample.weight;
        if (kept.empty() || both > stretch_) {
            kept.push_back(sample);
            continue;
        }
        if (Bytes{random_() % both.count()} < sample.weight)
            kept.back() = sample;
        kept.back().weight = both;
    }
    samples = std::move(kept);
}

Lifetimes LifetimeSampler::lifetimes() const {
    Lifetimes all = found_;
    for (const auto* samples : {&young_, &old_})
        for (const Sample& sample : *samples)
            all.surviving[binOf(sample)] += sample.weight;
    return all;
}

}  // namespace gclab
