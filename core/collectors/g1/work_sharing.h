#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace gclab::g1 {

/// Works out how many workers a trace would keep busy. They share it by stealing each other's grey objects.
/// Each node of a list yields only the next, so there is nothing to steal, and one worker follows it alone.
class WorkSharing {
public:
    /// A stretch of the trace reached `objects` new objects. The other two count the grey ones.
    void noteStretch(std::uint64_t objects, std::size_t greyBefore, std::size_t greyAfter) {
        if (list_ == 0)
            greyAtListStart_ = greyBefore;
        const bool leftNothingToSteal =
            greyAfter > 0 && greyAfter <= greyAtListStart_ + 1 && greyAtListStart_ <= greyAfter + 1;
        list_ = leftNothingToSteal ? list_ + objects : 0;
        longestList_ = std::max(longestList_, list_);
    }

    /// On average. A trace of `objects` in all cannot end before its longest list does.
    double busyWorkers(std::uint32_t workers, std::uint64_t objects) const {
        return longestList_ * workers <= objects
                   ? workers
                   : static_cast<double>(objects) / static_cast<double>(longestList_);
    }

private:
    std::size_t greyAtListStart_ = 0;
    std::uint64_t list_ = 0;
    std::uint64_t longestList_ = 0;
};

}  // namespace gclab::g1
