#pragma once

#include <cstdint>
#include <vector>

#include "core/collectors/parts/free_list_space.h"
#include "core/collectors/parts/object_counts.h"
#include "core/collectors/parts/reference_processor.h"

namespace gclab {

/// Lets the reference processor work on counts instead of marks. An object is alive unless it is condemned.
/// To keep one after all, for a soft reference or a finalizer, is to put its references back into the counts.
class CountingTrace final : public ReferenceTrace {
public:
    /// What is kept only as a referent joins `spared`, because no count will say when that ends.
    CountingTrace(const Heap& heap, const FreeListSpace& space, ObjectCounts& counts,
                  ReferenceProcessor& references, ObjectSet& spared)
        : heap_{heap}, space_{space}, counts_{counts}, references_{references}, spared_{spared} {}

    /// Offers the processor those of all the heap's references that are alive.
    void discoverAmong(std::vector<Reference> all);

    bool mayDiscover(Reference /*reference*/) const override { return true; }
    bool isAlive(Reference object) const override;
    void keepAlive(Slot slot) override;
    void drain() override;
    void report(Collection& collection) override;

private:
    void offer(Reference reference);
    void revive(Reference object);

    const Heap& heap_;
    const FreeListSpace& space_;
    ObjectCounts& counts_;
    ReferenceProcessor& references_;
    ObjectSet& spared_;
    std::vector<Reference> revived_;
    std::uint64_t offered_ = 0;
};

}  // namespace gclab
