#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/p99.h"
#include "core/tuning/point.h"

namespace gclab {

/// What a goal can speak of. More throughput is better, and less of all the others.
enum class Measure : std::uint8_t { P99, LongestPause, PauseTotal, Throughput, Elapsed, Memory };

/// "longest pause"
std::string_view nameOf(Measure measure);
/// In picoseconds, bytes, or from 0 to 1. With too few pauses, the longest stands in for p99.
double amountOf(Measure measure, const PointFigures& figures);
/// "4.2 ms", "93.1%", "64 MiB"
std::string formatAmount(Measure measure, double amount);

struct Goal {
    /// At most this much or, for throughput, at least.
    struct Limit {
        Measure measure{};
        double amount = 0;

        /// "under 5 ms"
        std::string text() const;
        bool operator==(const Limit&) const = default;
    };

    std::vector<Limit> limits;
    /// What to make best within the limits. With none it is memory. Throughput breaks a tie.
    std::optional<Measure> objective;

    /// Reads "p99 under 5 ms, throughput over 90%, least memory", or "p99<5ms". Throws SettingError.
    static Goal parse(std::string_view words);
    /// Words that `parse` reads as the same goal.
    std::string text() const;
    bool mentions(Measure measure) const;
    /// The objective, then what it limits; and memory or throughput if that makes only one.
    std::vector<Measure> tradeOffs() const;

    bool operator==(const Goal&) const = default;
};

/// How one point stands against a goal.
struct Verdict {
    bool met = false;
    /// The sum of the shares by which limits are missed. Infinite if the run did not finish.
    double distance = 0;
    /// "p99 is 7.1 ms, not under 5 ms"
    std::vector<std::string> misses;
    /// Sentences on why the run may be too short to judge. Show them wherever the point is shown as a winner.
    std::vector<std::string> caveats;
};

Verdict judge(const Goal& goal, const Point& point);
/// Nearer to the limits or, within them, better at the objective.
bool isBetter(const Goal& goal, const Point& one, const Point& other);
/// The best or the nearest miss. The earliest wins a tie and, among misses, a near tie. None if no run
/// finished.
std::optional<std::size_t> bestOf(const Goal& goal, std::span<const Point> points);
bool anyMeets(const Goal& goal, std::span<const Point> points);
/// The finished points that no other equals or beats in all of `measures`, best first in the first of them.
std::vector<std::size_t> frontOf(std::span<const Measure> measures, std::span<const Point> points);

}  // namespace gclab
