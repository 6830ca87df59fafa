#include "core/events/duration_table.h"

namespace gclab {

void DurationTable::add(ModelTime duration, std::uint64_t count) {
    // Neighbouring pauses are alike, so the decade is mostly the last one's.
    while (duration.count() / 1000 >= unit_) {
        unit_ *= 10;
        ++decade_;
    }
    while (decade_ > 0 && duration.count() / 100 < unit_) {
        unit_ /= 10;
        --decade_;
    }
    counts_[decade_][static_cast<std::size_t>((duration.count() + unit_ / 2) / unit_)] += count;
}

DurationCounts DurationTable::rising() const {
    DurationCounts result;
    ModelTime unit{1};
    for (const auto& decade : counts_) {
        for (std::size_t digits = 0; digits < decade.size(); ++digits) {
            if (decade[digits] == 0)
                continue;
            const ModelTime duration = unit * static_cast<std::int64_t>(digits);
            if (result.empty() || result.back().first != duration)  // 1000 units are 100 of the next.
                result.emplace_back(duration, 0);
            result.back().second += decade[digits];
        }
        unit *= 10;
    }
    return result;
}

}  // namespace gclab
