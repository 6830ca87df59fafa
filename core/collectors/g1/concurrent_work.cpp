#include "core/collectors/g1/concurrent_work.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace gclab::g1 {
namespace {

constexpr ModelTime usualSlice = std::chrono::microseconds{100};

}  // namespace

ConcurrentWork::ConcurrentWork(Heap& heap, std::uint32_t threads, bool miniature)
    : heap_{heap},
      threads_{threads},
      miniature_{miniature},
      sliceLength_{miniature ? heap.costs()[Work::Allocation] : usualSlice} {}

void ConcurrentWork::start(Task task, Steps& steps, const WorkCounter& urgent, ModelTime overhead) {
    task_ = task;
    steps_ = &steps;
    reported_.reset();
    urgent_ = miniature_ ? ModelTime{} : costOf(urgent.tally, heap_.costs());
    credit_ = -urgent_ - overhead;
}

ModelTime ConcurrentWork::finishUrgentWork() {
    credit_ += urgent_;
    return std::exchange(urgent_, {}) / threads_;
}

void ConcurrentWork::resumeAfter(const Pause& pause) {
    due_ = reported_ ? due_ + pause.duration : pause.end() + sliceLength_;
    reported_ = reported_.value_or(pause.end());
}

void ConcurrentWork::hurry() {
    while (steps_ && !steps_->isDone())
        step();
    abandon();
}

void ConcurrentWork::abandon() {
    if (steps_)
        report(std::max(heap_.now(), *reported_), true);
}

void ConcurrentWork::doSlice() {
    credit_ = miniature_ ? ModelTime{1} : credit_ + sliceLength_ * threads_;
    urgent_ -= std::min(urgent_, sliceLength_ * threads_);
    while (credit_ > ModelTime{} && !steps_->isDone())
        step();
    report(due_, credit_ > ModelTime{});
    due_ += sliceLength_;
}

void ConcurrentWork::step() {
    WorkCounter counter;
    steps_->step(counter);
    credit_ -= costOf(counter.tally, heap_.costs());
}

void ConcurrentWork::report(ModelTime end, bool finished) {
    heap_.report(
        {.start = *reported_, .end = end, .task = static_cast<std::uint8_t>(task_), .finished = finished});
    reported_ = end;
    if (finished) {
        steps_ = nullptr;
        urgent_ = {};
    }
}

}  // namespace gclab::g1
