#include "core/heap/collection.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/heap/verifier.h"

namespace gclab {

void Collection::begin() {
    heap_.pollForStop();
    hostStart_ = std::chrono::steady_clock::now();
    heap_.roots_.frames.clear();
    heap_.roots_.statics.clear();
    heap_.program_->listRoots(heap_.roots_);
    heap_.references_.cleared.appendTo(heap_.roots_.statics);
    heap_.references_.finalizable.appendTo(heap_.roots_.statics);
    if (heap_.verifier_) {
        heap_.verifier_->checkBefore(heap_.roots_);
        hostStart_ = std::chrono::steady_clock::now();
    }
    pause_.start = heap_.clock_.now();
    pause_.before = heap_.collector_->usage();
    pause_.figures[Figure::AllocatedBytes] = sampler().allocated().count();
    if (Witness* const witness = heap_.witness())
        witness->pauseBegan(pause_);
}

Slot Collection::addRoot(RootQueue& queue, Reference object) {
    const Slot slot = heap_.roots_.statics.emplace_back(queue.push());
    heap_.store(slot, object);
    return slot;
}

void Collection::recordReferences(const ReferenceFigures& figures,
                                  std::shared_ptr<const ReferenceBreakdown> breakdown) {
    pause_.references = figures;
    references_ = std::move(breakdown);
}

void Collection::countFreedBytes() {
    const Bytes before = totalUsed(pause_.before);
    count(Figure::FreedBytes, (before - std::min(totalUsed(heap_.collector_->usage()), before)).count());
}

ModelTime Collection::takeTime(double workers) {
    for (std::size_t work = 0; work < WorkTally::size; ++work)
        charged_.values[work] +=
            static_cast<std::uint64_t>(static_cast<double>(work_.values[work]) / workers);
    return std::chrono::duration_cast<ModelTime>(costOf(std::exchange(work_, {}), heap_.costs()) / workers);
}

ModelTime Collection::now() const {
    return std::accumulate(pause_.phases.begin(), pause_.phases.end(), pause_.start);
}

void Collection::finish() {
    pause_.after = heap_.collector_->usage();
    pause_.duration = now() - pause_.start;
    heap_.references_.usedAfterLastPause = totalUsed(pause_.after);
    sampler().regroup([this](Reference object) { return heap_.collector_->isYoung(object); },
                      pause_.reach == Reach::Full);
    heap_.clock_.advance(pause_.duration);
    ++heap_.collections_[pause_.reach];
    heap_.listener_.on(
        PauseEnded{pause_, std::chrono::steady_clock::now() - hostStart_, references_, charged_});
    if (heap_.verifier_)
        heap_.verifyAfterCollection();
}

}  // namespace gclab
