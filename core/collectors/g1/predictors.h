#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/collectors/g1/regions.h"

namespace gclab::g1 {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// A cautious guess at the next value of a series: its decaying mean, plus half a standard deviation.
class Forecast {
public:
    /// `weight` is that of the newest sample.
    explicit Forecast(double weight = 0.3) : weight_{weight} {}
    static Forecast startingAt(double sample);

    void add(double sample);
    double next() const;
    std::uint64_t samples() const { return samples_; }

private:
    double weight_;
    double mean_ = 0;
    double variance_ = 0;
    std::uint64_t samples_ = 0;
};

/// What share of a young region survives a pause, by its position. The newest region is at 0: its objects
/// have had the least time to die.
class SurvivalRates {
public:
    /// One share for each region of a pause.
    void learn(std::span<const double> shares);

    double at(std::size_t position) const;
    /// How many regions' worth survive from position 0 to this one.
    double upTo(std::size_t position) const;

private:
    static constexpr double firstGuess = 0.4;

    std::vector<Forecast> rates_{Forecast::startingAt(firstGuess)};
    std::vector<double> sums_{firstGuess};
    double lastRate_ = firstGuess;
};

/// The size of the young regions' remembered sets. In HotSpot each has its own, so a card counts once for
/// every region that it has pointed into.
struct YoungEntries {
    std::uint64_t all = 0;
    /// Those that were added after their region had filled.
    std::uint64_t late = 0;
};

/// Where a young or mixed pause spent its time, and on how much.
struct PauseCosts {
    Milliseconds total{};
    Milliseconds onCards{};
    Milliseconds onCopying{};
    Milliseconds onRegions{};
    std::uint64_t cards = 0;
    /// Those of them that had not been refined.
    std::uint64_t loggedCards = 0;
    YoungEntries entries;
    Bytes copied;
    std::size_t regions = 0;
};

/// Learns from each pause how long the next will take.
class PausePredictor {
public:
    /// Starts from HotSpot's guesses for that many workers.
    explicit PausePredictor(std::uint32_t workers);

    void learn(const PauseCosts& costs, bool mixed);

    /// What a pause takes whichever regions it collects.
    Milliseconds base() const;
    /// What it takes to empty some young regions of `live` bytes in all.
    Milliseconds toEvacuateYoung(std::size_t regions, Bytes live) const;
    /// The same for one old region, with `entries` in its remembered set.
    Milliseconds toEvacuateOld(Bytes live, std::uint64_t entries) const;

private:
    void learnCards(const PauseCosts& costs);
    Milliseconds toScan(double entries) const;

    Forecast fixed_;
    Forecast youngEntries_;
    Forecast lateEntries_ = Forecast::startingAt(0);
    /// The share of a pause's cards that come from remembered sets, and not from the log.
    Forecast refinedShare_ = Forecast::startingAt(1);
    Forecast perCard_;
    Forecast perByte_;
    Forecast perYoungRegion_;
    Forecast perOldRegion_;
};

}  // namespace gclab::g1
