#include "core/analysis/utilisation.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace gclab {
namespace {

TimeRange measurablePart(const Timeline& timeline, TimeRange range) {
    const auto folded = timeline.pauses().folded();
    return {std::max(range.from, folded.empty() ? ModelTime{} : folded.back().end),
            std::min(range.to, timeline.elapsed())};
}

/// The pauses of a range, cut to fit it, with a running total.
class PausedTime {
public:
    PausedTime(const PauseRecord& record, TimeRange range) : range_{range} {
        const std::uint64_t first = std::max(record.firstFrom(range.from), record.firstKept() + 1) - 1;
        const std::vector<PauseSpan> pauses = record.spans(first, record.firstFrom(range.to));
        marks_.reserve(pauses.size() + 1);
        ModelTime total{};
        for (const PauseSpan& pause : pauses) {
            const ModelTime start = std::max(pause.start, range.from);
            const ModelTime duration = std::min(pause.end(), range.to) - start;
            if (duration <= ModelTime{})
                continue;
            marks_.push_back({start, total});
            total += duration;
            longest_ = std::max(longest_, duration);
        }
        marks_.push_back({ModelTime::max(), total});
    }

    ModelTime longest() const { return longest_; }

    /// The paused share of the worst stretch of this length. Such a stretch loses nothing by sliding until it
    /// starts with a pause, or meets the end of the range.
    double worstShareOfExactly(ModelTime window) const {
        if (window <= longest_)
            return 1;
        const ModelTime lastStart = range_.to - window;
        ModelTime most = marks_.back().pausedBefore - pausedBy(lastStart, lastStartingBy(lastStart));
        std::size_t last = 0;
        for (std::size_t first = 0; marks_[first].start < lastStart; ++first) {
            const ModelTime end = marks_[first].start + window;
            while (marks_[last + 1].start <= end)
                ++last;
            most = std::max(most, pausedBy(end, last) - marks_[first].pausedBefore);
        }
        return ratio(most, window);
    }

    /// The paused share of the worst stretch of this length or more that starts and ends with a pause, if it
    /// is over `share`. Each pass finds the stretch that exceeds the share so far by most (Dinkelbach, 1967).
    double worstShareOfAtLeast(ModelTime window, double share) const {
        while (share < 1) {
            const double worse = shareOfGreatestExcess(window, share);
            if (worse <= share)
                break;
            share = worse;
        }
        return share;
    }

private:
    struct Mark {
        ModelTime start;
        ModelTime pausedBefore;
    };

    static double ratio(ModelTime part, ModelTime whole) {
        return static_cast<double>(part.count()) / static_cast<double>(whole.count());
    }

    std::size_t count() const { return marks_.size() - 1; }

    std::size_t lastStartingBy(ModelTime time) const {
        const auto next = std::ranges::upper_bound(marks_, time, {}, &Mark::start);
        return next == marks_.begin() ? 0 : static_cast<std::size_t>(next - marks_.begin()) - 1;
    }

    /// `pause` is the last that starts by `time`, if any does.
    ModelTime pausedBy(ModelTime time, std::size_t pause) const {
        if (time < marks_[pause].start)
            return {};
        return std::min(marks_[pause].pausedBefore + (time - marks_[pause].start),
                        marks_[pause + 1].pausedBefore);
    }

    double shareOfGreatestExcess(ModelTime window, double share) const {
        const auto level = [share](ModelTime paused, ModelTime time) {
            return static_cast<double>(paused.count()) - share * static_cast<double>(time.count());
        };
        double result = share;
        double greatestExcess = 0;
        double lowestLevel = HUGE_VAL;
        Mark lowest{};
        std::size_t first = 0;
        for (std::size_t last = 0; last < count(); ++last) {
            const ModelTime paused = marks_[last + 1].pausedBefore;
            const ModelTime end = marks_[last].start + (paused - marks_[last].pausedBefore);
            for (; marks_[first].start <= end - window; ++first) {
                if (const double here = level(marks_[first].pausedBefore, marks_[first].start);
                    here < lowestLevel) {
                    lowestLevel = here;
                    lowest = marks_[first];
                }
            }
            if (const double excess = level(paused, end) - lowestLevel; excess > greatestExcess) {
                greatestExcess = excess;
                result = ratio(paused - lowest.pausedBefore, end - lowest.start);
            }
        }
        return result;
    }

    TimeRange range_;
    /// One for each pause, and a last one that holds the total.
    std::vector<Mark> marks_;
    ModelTime longest_{};
};

// The widest window comes first, since its worst stretch is a good first guess for the next.
std::vector<Utilisation> utilisationOf(const PausedTime& paused, std::span<const ModelTime> windows) {
    std::vector<Utilisation> curve(windows.size());
    double worst = 0;
    for (std::size_t index = windows.size(); index-- > 0;) {
        const double share = paused.worstShareOfExactly(windows[index]);
        worst = paused.worstShareOfAtLeast(windows[index], std::max(worst, share));
        curve[index] = {.window = windows[index], .minimum = 1 - share, .bounded = 1 - worst};
    }
    return curve;
}

}  // namespace

std::vector<Utilisation> utilisationCurve(const Timeline& timeline, TimeRange range, int count) {
    range = measurablePart(timeline, range);
    if (range.from >= range.to)
        return {};
    const PausedTime paused{timeline.pauses(), range};
    const ModelTime shortest = paused.longest() > ModelTime{} ? paused.longest() / 4 : range.length() / 1000;
    const double from = std::max(static_cast<double>(shortest.count()), 1.0);
    const double spread = static_cast<double>(range.length().count()) / from;

    std::vector<ModelTime> windows{range.length()};
    if (paused.longest() > ModelTime{})
        windows.push_back(paused.longest());  // Where the curve leaves zero.
    for (int step = 0; step < count - 2; ++step)
        windows.emplace_back(std::llround(from * std::pow(spread, step / (count - 2.0))));
    std::ranges::sort(windows);
    windows.erase(std::unique(windows.begin(), windows.end()), windows.end());
    return utilisationOf(paused, windows);
}

}  // namespace gclab
