#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/collectors/parts/reference_parameters.h"
#include "core/events/reference_figures.h"
#include "core/files/logs/scanner.h"

namespace gclab::logs {

/// Gathers one pause's block of `gc,phases,ref` lines. Each `read` is given the rest of a line after its
/// title, and returns whether it made sense.
class ReferenceLines {
public:
    /// "Reference Processing: 0.1ms"
    bool readTotal(Scanner rest);
    /// "Notify Soft/WeakReferences: 0.1ms"
    bool readPhase(std::size_t phase, Scanner rest);
    /// "WeakReference: 0.1ms", "WeakReference:" or "WeakReference Discovered: 52, Dropped: 0, Processed: 52"
    bool readStrength(Strength strength, Scanner rest);
    /// "WeakRef: 0.1ms" or "WeakRef (ms): Min: 0.0, Avg: 0.0, Max: 0.1, Diff: 0.1, Sum: 0.1, Workers: 2"
    bool readPass(Strength strength, Scanner rest);
    /// "Phase2: 0.1ms"
    bool readStep(ReferenceBreakdown::Step step, Scanner rest);
    bool readBalancing(Scanner rest);
    bool readDiscovered(Scanner rest);
    /// "Cleared: 3", which counts the references that were dropped from the list.
    bool readDropped(Scanner rest);
    /// JDK 9's "Ref Counts: Soft: 0 Weak: 24 Final: 5 Phantom: 0"
    bool readAllCounts(Scanner rest);

    /// Empty if no phase was logged.
    std::optional<ReferenceScheme> scheme() const { return scheme_; }
    ModelTime total() const;
    ReferenceFigures figures() const;
    /// Null if no pass was logged. Of several workers, a log tells only the slowest and the quickest.
    std::shared_ptr<const ReferenceBreakdown> breakdown() const;

private:
    struct Pass {
        std::size_t phase = 0;
        Strength strength{};
        ReferenceBreakdown::Step step{};
        ModelTime slowest{};
        std::optional<ModelTime> quickest;
    };

    bool addPass(const Pass& pass);

    std::optional<ReferenceScheme> scheme_;
    std::optional<ModelTime> total_;
    ReferenceFigures figures_;
    std::array<ModelTime, referencePhaseCount> balancing_{};
    /// As many as the longer scheme has.
    std::array<Pass, 9> passes_;
    std::size_t passCount_ = 0;
    bool parallel_ = false;
    /// What the lines that follow are about.
    std::size_t phase_ = 0;
    Strength strength_ = Strength::Soft;
};

}  // namespace gclab::logs
