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
constexpr std::array firstCostsPerYoungRegion{0.3, 0.2, 0.15, 0.12, 0.1};
constexpr std::array firstCostsPerOldRegion{1.0, 0.7, 0.5, 0.42, 0.3};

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
    : fixed_{Forecast::startingAt(firstFixedCost)},
      perCard_{firstGuessFor(workers, firstCostsPerCard)},
      perByte_{firstGuessFor(workers, firstCostsPerByte)},
      perYoungRegion_{firstGuessFor(workers, firstCostsPerYoungRegion)},
      perOldRegion_{firstGuessFor(workers, firstCostsPerOldRegion)} {}

void PausePredictor::learn(const PauseCosts& costs, bool mixed) {
    fixed_.add((costs.total - costs.onCards - costs.onCopying - costs.onRegions).count());
    addRate(perByte_, costs.onCopying, costs.copied.count());
    addRate(perYoungRegion_, costs.onRegions, costs.regions);
    lateEntries_.add(static_cast<double>(costs.entries.late));
    if (mixed)
        addRate(perOldRegion_, costs.onRegions, costs.regions);
    else
        learnCards(costs);
}

void PausePredictor::learnCards(const PauseCosts& costs) {
    youngEntries_.add(static_cast<double>(costs.entries.all));
    const std::uint64_t refined = costs.cards - std::min(costs.loggedCards, costs.cards);
    refinedShare_.add(refined == 0 ? 0 : static_cast<double>(refined) / static_cast<double>(costs.cards));
    if (costs.cards > fewCards)
        addRate(perCard_, costs.onCards, costs.cards);
}

// As in HotSpot, the late entries are counted twice, and scanning the logged cards not at all.
Milliseconds PausePredictor::base() const {
    return Milliseconds{fixed_.next()} + toScan(youngEntries_.next() + lateEntries_.next());
}

Milliseconds PausePredictor::toEvacuateYoung(std::size_t regions, Bytes live) const {
    return timeFor(regions, perYoungRegion_) + timeFor(live.count(), perByte_);
}

Milliseconds PausePredictor::toEvacuateOld(Bytes live, std::uint64_t entries) const {
    return timeFor(1, perOldRegion_) + timeFor(live.count(), perByte_) + toScan(static_cast<double>(entries));
}

Milliseconds PausePredictor::toScan(double entries) const {
    return Milliseconds{entries * std::min(refinedShare_.next(), 1.0) * perCard_.next()};
}

}  // namespace gclab::g1
