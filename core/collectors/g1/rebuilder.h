#pragma once

#include <vector>

#include "core/collectors/g1/concurrent_work.h"
#include "core/collectors/g1/remembered_sets.h"
#include "core/collectors/parts/tracer.h"

namespace gclab::g1 {

/// Fills the remembered sets that Remark started, from the tenured objects that were there before them. The
/// barrier and the pauses add whatever is stored later.
class Rebuilder final : public Steps {
public:
    /// Unless it is `needed`, it is done at once.
    Rebuilder(const Heap& heap, const Regions& regions, RememberedSets& sets, const GreyStack& greyStack,
              bool needed);

    bool isDone() const override { return unscanned_.empty(); }
    void step(WorkCounter& counter) override;

private:
    const Regions& regions_;
    RememberedSets& sets_;
    Tracer<NarrowSlots> tracer_;
    std::vector<AddressRange> unscanned_;
    std::vector<CardContents> cards_;
};

}  // namespace gclab::g1
