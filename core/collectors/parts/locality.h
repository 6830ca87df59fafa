#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "core/heap/collection.h"

namespace gclab {

/// The modelled processor's caches: its own, and as much of the shared one as a program can count on.
inline constexpr Bytes privateCacheSize = 1_MiB;
inline constexpr Bytes sharedCacheSize = 12_MiB;

/// How many of `reads`, spread evenly over `span`, a cache cannot hold.
constexpr std::uint64_t missesAmong(std::uint64_t reads, Bytes span, Bytes cache) {
    return span <= cache ? 0 : reads - reads * (cache / 1_KiB) / (span / 1_KiB);
}

/// How scattered the objects of one trace are. It keeps the pages that they lay on, as a processor's two
/// levels of address translation do. An object on a recent page costs nothing more.
class Locality {
public:
    void reach(Reference object) {
        const auto page = static_cast<std::uint32_t>(object.offset() / pageSize.count());
        if (std::exchange(recent_[page % recent_.size()], page) != page) [[unlikely]] {
            ++farObjects_;
            pagesLookedUp_ += std::exchange(known_[page % known_.size()], page) != page ? 1 : 0;
        }
    }

    /// Hands over the work done since the last report. The objects lie somewhere in `span`.
    template <class Counter>
    void report(Counter& counter, Bytes span) {
        counter.count(Work::UncachedObject, missesAmong(farObjects_, span, sharedCacheSize));
        counter.count(Work::FarObject, std::exchange(farObjects_, 0));
        counter.count(Work::PageLookedUp, std::exchange(pagesLookedUp_, 0));
    }

private:
    static constexpr Bytes pageSize = 4_KiB;

    std::array<std::uint32_t, 64> recent_{};
    std::array<std::uint32_t, 2048> known_{};
    std::uint64_t farObjects_ = 0;
    std::uint64_t pagesLookedUp_ = 0;
};

/// Counts the sizes that are neither of the last two. A processor guesses wrongly where such an object ends.
class OddSizes {
public:
    void add(Bytes size) {
        if (size == latest_)
            return;
        count_ += size != earlier_ ? 1 : 0;
        earlier_ = std::exchange(latest_, size);
    }

    std::uint64_t take() { return std::exchange(count_, 0); }

private:
    Bytes latest_;
    Bytes earlier_;
    std::uint64_t count_ = 0;
};

}  // namespace gclab
