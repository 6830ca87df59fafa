#include <algorithm>
#include <cstddef>

#include "core/events/packed_pauses.h"
#include "core/events/pause_record.h"

namespace gclab {

void PackedPauses::readSpans(std::size_t first, std::span<PauseSpan> spans) const {
    static_assert(offsetof(Pause, start) == 0 && offsetof(Pause, duration) == sizeof(std::uint64_t));
    std::ranges::fill(spans, PauseSpan{});
    for (const Column& column : columns_) {
        if (column.field > 1)
            break;
        ModelTime PauseSpan::*const member = column.field == 0 ? &PauseSpan::start : &PauseSpan::duration;
        for (std::size_t row = 0; row < spans.size(); ++row)
            spans[row].*member = ModelTime{static_cast<std::int64_t>(valueAt(column, first + row))};
    }
}

std::vector<PauseSpan> PauseRecord::spans(std::uint64_t first, std::uint64_t last) const {
    std::vector<PauseSpan> result(last - first);
    for (std::uint64_t index = first; index < last;) {
        const std::size_t row = index % blockSize;
        const auto part = std::span{result}.subspan(index - first, std::min(blockSize - row, last - index));
        if (index < firstRecent())
            blockOf(index).readSpans(row, part);
        else
            std::ranges::transform(std::span{recent_}.subspan(row, part.size()), part.begin(),
                                   [](const Pause& pause) {
                                       return PauseSpan{pause.start, pause.duration};
                                   });
        index += part.size();
    }
    return result;
}

DurationCounts PauseRecord::durationCounts(std::uint64_t first, std::uint64_t last) const {
    DurationTable table;
    for (const PauseTree::Shared& tree : trees_)
        tree->countDurations(first, last, table);
    for (std::uint64_t index = std::max(first, firstRecent()); index < last; ++index)
        table.add(recent_[index % blockSize].duration);
    return table.rising();
}

}  // namespace gclab
