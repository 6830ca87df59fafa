#include "core/heap/collection.h"

#include <numeric>

#include "core/heap/verifier.h"

namespace gclab {

void Collection::begin() {
    heap_.pollForStop();
    hostStart_ = std::chrono::steady_clock::now();
    heap_.roots_.frames.clear();
    heap_.roots_.statics.clear();
    heap_.program_->listRoots(heap_.roots_);
    if (heap_.verifier_) {
        heap_.verifier_->checkBefore(heap_.roots_);
        hostStart_ = std::chrono::steady_clock::now();
    }
    pause_.start = heap_.clock_.now();
    pause_.before = heap_.collector_->usage();
}

void Collection::finish() {
    pause_.after = heap_.collector_->usage();
    pause_.duration = std::accumulate(pause_.phases.begin(), pause_.phases.end(), ModelTime{});
    heap_.clock_.advance(pause_.duration);
    ++heap_.collections_[pause_.reach];
    heap_.listener_.on(PauseEnded{pause_, std::chrono::steady_clock::now() - hostStart_});
    if (heap_.verifier_)
        heap_.verifier_->checkAfter(heap_.roots_);
}

}  // namespace gclab
