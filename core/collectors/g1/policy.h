#pragma once

#include <cstddef>
#include <optional>

#include "core/collectors/g1/candidates.h"
#include "core/collectors/g1/marking_threshold.h"
#include "core/collectors/g1/promotion_buffers.h"
#include "core/collectors/g1/refinement.h"
#include "core/collectors/g1/young_sizer.h"
#include "core/collectors/hotspot/tenuring.h"

namespace gclab::g1 {

/// What a young or mixed pause is to do. Its regions are the collection set; the young are listed newest
/// first.
struct Plan {
    Kind kind = Kind::Normal;
    RegionList eden;
    RegionList survivors;
    RegionList old;
    /// How many new survivor regions it may fill.
    std::size_t survivorLimit = 0;
    unsigned tenuringThreshold = 0;
    /// Whether the JVM's own objects are still young.
    bool copiesRuntime = false;
    PromotionBuffers buffers;
    Backlog backlog;

    RegionList regions() const;
};

/// What came of it.
struct Result {
    /// The newest first.
    RegionList survivors;
    hotspot::AgeTable ages{};
    /// Copied, or left in place, from young regions into old ones.
    Bytes promoted;
    Bytes copied;
    /// Copied into old regions through the workers' buffers.
    Bytes buffered;
    /// Whether some object found no room.
    bool failed = false;
};

/// Decides when to pause, and what each pause collects. It moves no object. Times are the program's own,
/// which leave out the pauses.
///
/// G1 goes round one cycle: Normal pauses, Concurrent Start, Normal pauses beside marking, Remark, Cleanup,
/// Prepare Mixed, and Mixed pauses until no candidate is left.
class Policy {
public:
    Policy(const Settings& settings, Regions& regions, RememberedSets& sets, Refinement& refinement);

    std::size_t edenTarget() const;
    bool edenMayGrow() const { return regions_.count(Space::Eden) < edenTarget(); }
    /// Whether taking this many regions would leave too few for what the next pause must copy.
    bool wouldOverflow(std::size_t wanted) const;
    /// Whether no cycle is under way, and the old generation with `more` added is past the threshold.
    bool markingIsNeeded(Bytes more = 0_B) const;
    /// Unless a cycle is under way, the next young pause will start one.
    void requestMarking();

    Kind nextKind() const { return next_; }
    Plan plan(RegionList eden, Backlog backlog);
    /// Before the plan's regions are freed.
    void learnSurvival(const Plan& plan);
    void markingStarted(ModelTime now);
    void learn(const Plan& plan, Result result, const Collection& collection, ModelTime now);

    /// At Remark. False if no region is worth a remembered set.
    bool trackSparseRegions() { return candidates_.trackSparseRegions(); }
    /// At Cleanup.
    void markingEnded();
    /// After a full collection.
    void startOver(ModelTime now);

private:
    bool isInCycle() const { return marking_ || next_ == Kind::PrepareMixed || next_ == Kind::Mixed; }
    void learnSpeeds(const Plan& plan, const Result& result, const Collection& collection, ModelTime now);
    void resizeYoung();
    void adjustRefinement(const Plan& plan, const Pause& pause);
    void prepareForNextPause(ModelTime now);

    Regions& regions_;
    Refinement& refinement_;
    bool preventive_;
    std::uint32_t survivorRatio_;
    Milliseconds pauseTarget_;
    PausePredictor predictor_;
    YoungSizer young_;
    hotspot::Tenuring tenuring_;
    MarkingThreshold threshold_;
    Candidates candidates_;
    PromotionBuffers buffers_;

    Kind next_ = Kind::Normal;
    /// From Concurrent Start to Cleanup.
    bool marking_ = false;
    /// From Concurrent Start to the first Mixed pause.
    std::optional<ModelTime> cycleStart_;

    // As the last collection left them.
    RegionList survivors_;
    hotspot::AgeTable ages_{};
    std::size_t humongousRegions_ = 0;
    ModelTime lastPause_{};
    /// Empty once the JVM's own objects are old.
    std::optional<unsigned> runtimeAge_ = 0;
};

}  // namespace gclab::g1
