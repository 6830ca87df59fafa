#include "core/collectors/g1/predictors.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gclab::g1 {
namespace {

/// Until it has this many samples, a forecast does not trust their spread.
constexpr double trustedSamples = 5;

// In milliseconds. The tables are for 1, 2 or 3, 4 or 5, 6 or 7, and more workers.
constexpr double firstFixedCost = 5;
constexpr std::array firstCostsPerCard{0.015, 0.01, 0.008, 0.0055, 0.005};
constexpr std::array firstCostsPerByte{60e-6, 30e-6, 15e-6, 10e-6, 9e-6};
constexpr std::array firstCostsPerRegion{0.3, 0.2, 0.15, 0.12, 0.1};

constexpr std::uint64_t waitingCardsPerWorker = 256;
/// The time spent on as few as this says little about the cost of one.
constexpr std::uint64_t fewCards = 10;

Forecast firstGuessFor(std::uint32_t workers, std::span<const double> table) {
    return Forecast::startingAt(table[std::min<std::size_t>(workers / 2, table.size() - 1)]);
}

void addRate(Forecast& forecast, Milliseconds time, std::uint64_t units) {
    if (units > 0)
        forecast.add(time.count() / static_cast<double>(units));
}

Milliseconds timeFor(std::uint64_t units, const Forecast& perUnit) {
    return Milliseconds{static_cast<double>(units) * perUnit.next()};
}

}  // namespace

Forecast Forecast::startingAt(double sample) {
    Forecast forecast;
    forecast.add(sample);
    return forecast;
}

void Forecast::add(double sample) {
    const double weight = samples_++ == 0 ? 1 : weight_;
    const double error = sample - mean_;
    mean_ += weight * error;
    variance_ = (1 - weight) * (variance_ + weight * error * error);
}

double Forecast::next() const {
    const double leastDeviation = mean_ * (trustedSamples - static_cast<double>(samples_)) / 2;
    return mean_ + std::max(std::sqrt(variance_), leastDeviation) / 2;
}

// Positions that the pause did not have are taken to be like its oldest.
void SurvivalRates::learn(std::span<const double> shares) {
    if (shares.empty())
        return;
    rates_.resize(std::max(rates_.size(), shares.size()));
    sums_.clear();
    double sum = 0;
    for (std::size_t position = 0; position < rates_.size(); ++position) {
        rates_[position].add(shares[std::min(position, shares.size() - 1)]);
        lastRate_ = std::min(rates_[position].next(), 1.0);
        sum += lastRate_;
        sums_.push_back(sum);
    }
}

double SurvivalRates::at(std::size_t position) const {
    return upTo(position) - (position == 0 ? 0 : upTo(position - 1));
}

double SurvivalRates::upTo(std::size_t position) const {
    const std::size_t known = std::min(position, sums_.size() - 1);
    return sums_[known] + lastRate_ * static_cast<double>(position - known);
}

PausePredictor::PausePredictor(std::uint32_t workers)
    : waitingCards_{waitingCardsPerWorker * workers},
      fixed_{Forecast::startingAt(firstFixedCost)},
      perCard_{firstGuessFor(workers, firstCostsPerCard)},
      perByte_{firstGuessFor(workers, firstCostsPerByte)},
      perRegion_{firstGuessFor(workers, firstCostsPerRegion)} {}

void PausePredictor::learn(const PauseCosts& costs, bool mixed) {
    fixed_.add((costs.total - costs.onCards - costs.onCopying - costs.onRegions).count());
    if (!mixed) {
        const std::uint64_t cards = std::max(costs.cards, waitingCards_);
        const std::uint64_t entries = costs.cardEntries * (cards - waitingCards_) / cards;
        youngEntries_.add(static_cast<double>(entries));
    }
    if (costs.cards > fewCards)
        addRate(perCard_, costs.onCards, costs.cards);
    addRate(perByte_, costs.onCopying, costs.copied.count());
    addRate(perRegion_, costs.onRegions, costs.regions);
}

Milliseconds PausePredictor::base() const {
    return Milliseconds{fixed_.next() + youngEntries_.next() * perCard_.next()};
}

Milliseconds PausePredictor::toEvacuate(std::size_t regions, Bytes live, std::uint64_t cards) const {
    return timeFor(regions, perRegion_) + timeFor(live.count(), perByte_) + timeFor(cards, perCard_);
}

}  // namespace gclab::g1
