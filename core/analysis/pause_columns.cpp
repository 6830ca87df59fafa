#include "core/analysis/pause_columns.h"

#include <algorithm>

namespace gclab {

using Step = PauseRecord::Step;

std::vector<PauseTotals> pauseColumns(const PauseRecord& record, TimeRange range, int columns) {
    // Unpacking a block costs a hundred times as much as reading its totals, and 64 pauses in so few
    // columns could not be told apart anyway.
    const auto isTooWide = [column = range.length() / columns](const PauseTotals& group) {
        return group.end - group.start > (group.count == PauseRecord::blockSize ? 4 * column : column);
    };

    std::vector<PauseTotals> groups;
    groups.reserve(std::min<std::uint64_t>(columns, record.count()));
    int lastColumn = -1;
    record.walk(range.from, [&](const PauseTotals& group, bool divisible) {
        if (group.start > range.to)
            return Step::Stop;
        if (divisible && (isTooWide(group) || !range.contains(group.start) || !range.contains(group.end)))
            return Step::Divide;
        const double position = std::max(0.0, range.fractionAt(group.start));
        const int column = std::min(static_cast<int>(position * columns), columns - 1);
        if (column == lastColumn)
            groups.back().add(group);
        else
            groups.push_back(group);
        lastColumn = column;
        return Step::Next;
    });
    return groups;
}

std::optional<std::uint64_t> pauseNear(const PauseRecord& record, ModelTime time, ModelTime tolerance) {
    if (record.count() == 0)
        return std::nullopt;
    const auto close = pauseColumns(record, {time - tolerance, time + tolerance + ModelTime{1}}, 1);
    if (!close.empty())
        return std::max(close.front().longestIndex, record.firstKept());

    const std::uint64_t next = record.firstFrom(time);
    if (next == record.firstKept())
        return next;
    if (next == record.count())
        return next - 1;
    return time - record.at(next - 1).end() <= record.at(next).start - time ? next - 1 : next;
}

std::optional<std::uint64_t> lastAgeingPause(const PauseRecord& record, std::uint64_t pause) {
    constexpr std::uint64_t mostWithinAFrame = 1000;
    for (std::uint64_t back = 0; back < mostWithinAFrame && back + record.firstKept() <= pause; ++back) {
        if (record.at(pause - back).figures[Figure::TenuringThreshold] > 0)
            return pause - back;
    }
    return std::nullopt;
}

}  // namespace gclab
