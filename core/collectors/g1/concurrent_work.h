#pragma once

#include <cstdint>
#include <optional>

#include "core/collectors/g1/g1_terms.h"
#include "core/heap/heap.h"

namespace gclab::g1 {

/// Counts the work that is done beside the program.
struct WorkCounter {
    void count(Work work, std::uint64_t amount) { tally[work] += amount; }
    WorkTally tally;
};

/// Work that can be done a little at a time, while the program changes the heap in between.
class Steps {
public:
    virtual ~Steps() = default;
    virtual bool isDone() const = 0;
    virtual void step(WorkCounter& counter) = 0;
};

/// Models G1's background threads. At the end of each slice of model time, it does as many steps of their
/// task as they would have done in it. They cost the program nothing, and stand still during pauses.
class ConcurrentWork {
public:
    /// A program that fits a miniature heap is over before a real thread has started. So there, a slice is as
    /// short as one allocation, and holds one step whatever that costs.
    ConcurrentWork(Heap& heap, std::uint32_t threads, bool miniature);

    /// From the end of the pause under way. `urgent` is work that was done early, but has yet to take its
    /// time, and `overhead` the time that the task takes even with no steps.
    void start(Task task, Steps& steps, const WorkCounter& urgent = {}, ModelTime overhead = {});
    /// Before a pause that moves objects: how long it must wait for the urgent work to end.
    ModelTime finishUrgentWork();
    void resumeAfter(const Pause& pause);
    /// Does the rest at once.
    void hurry();
    void abandon();

    std::optional<ModelTime> nextSlice() const { return steps_ ? std::optional{due_} : std::nullopt; }
    void doSlice();

private:
    void step();
    void report(ModelTime end, bool finished);

    Heap& heap_;
    std::uint32_t threads_;
    bool miniature_;
    ModelTime sliceLength_;
    Task task_{};
    /// Null while the threads are idle.
    Steps* steps_ = nullptr;
    /// Where the next piece of the report starts. Empty until the pause that started the task has ended.
    std::optional<ModelTime> reported_;
    ModelTime due_{};
    /// The threads' time that no step has used yet. Steps overdraw it.
    ModelTime credit_{};
    /// How much of that overdraft a pause must wait for.
    ModelTime urgent_{};
};

}  // namespace gclab::g1
