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

/// Where a young or mixed pause spent its time, and on how much.
struct PauseCosts {
    Milliseconds total{};
    Milliseconds onCards{};
    Milliseconds onCopying{};
    Milliseconds onRegions{};
    std::uint64_t cards = 0;
    std::uint64_t cardEntries = 0;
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
    /// What it takes to empty some regions of `live` bytes in all, with `cards` in their remembered sets.
    Milliseconds toEvacuate(std::size_t regions, Bytes live, std::uint64_t cards = 0) const;

private:
    /// As many dirty cards as this wait for the pause, and get into no remembered set.
    std::uint64_t waitingCards_;
    Forecast fixed_;
    /// The size of the young regions' remembered sets, if each had its own.
    Forecast youngEntries_;
    Forecast perCard_;
    Forecast perByte_;
    Forecast perRegion_;
};

}  // namespace gclab::g1
