#include "core/files/logs/piece_order.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <ranges>
#include <tuple>

#include <fmt/core.h>

#include "core/files/logs/text_feed.h"

namespace gclab {
namespace {

/// Threads that log at once may write a little out of order.
constexpr double mostDisorderSeconds = 0.05;
/// Files written as close together as this were probably copied, so their times say nothing.
constexpr std::chrono::seconds copiedTogether{2};
/// G1 and ZGC take a cycle's number a little before they first log it.
constexpr std::uint64_t idSlack = 2;

/// What the lines at one end of a piece tell.
struct PieceEdge {
    /// Of the outermost line that has each.
    std::optional<std::int64_t> date;
    std::optional<std::int64_t> uptime;
    /// A concurrent cycle logs under its old number among newer ones, so one line's number would mislead.
    std::optional<std::uint64_t> lowestId;
    std::optional<std::uint64_t> highestId;
};

struct PlacedPiece {
    const LogPiece* piece = nullptr;
    PieceEdge first;
    PieceEdge last;
    bool startsRun = false;
    bool startsMidLine = false;
};

using PieceChain = std::vector<PlacedPiece>;

std::vector<std::string_view> linesOfGlance(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

/// `lines` run from the edge inwards.
PieceEdge edgeOf(const std::vector<std::string_view>& lines) {
    constexpr int enoughIds = 32;
    PieceEdge edge;
    int ids = 0;
    for (const std::string_view line : lines) {
        const LogBeginning told = beginningOf(line);
        edge.date = edge.date ? edge.date : told.dateNanoseconds;
        edge.uptime = edge.uptime ? edge.uptime : told.uptimeNanoseconds;
        if (told.id) {
            edge.lowestId = std::min(edge.lowestId.value_or(*told.id), *told.id);
            edge.highestId = std::max(edge.highestId, told.id);
        }
        // Beyond a start lies another run, with other numbers.
        if ((told.id && ++ids == enoughIds) || (told.startsRun && ids > 0))
            break;
    }
    return edge;
}

PlacedPiece placed(const LogPiece& piece) {
    constexpr std::uint64_t widestCodeUnit = 4;
    const std::string headBytes = piece.bytesAt(0, logGlanceSize);
    const std::uint64_t tailOffset = (piece.size - headBytes.size()) / widestCodeUnit * widestCodeUnit;
    const std::string head{LogDecoder{headBytes}.decode(headBytes)};
    const std::string tail{LogDecoder{headBytes}.decode(piece.bytesAt(tailOffset, 2 * logGlanceSize))};

    const std::vector<std::string_view> firstLines = linesOfGlance(head);
    std::vector<std::string_view> lastLines = linesOfGlance(tail);
    if (lastLines.size() > 1 && !tail.ends_with('\n'))
        lastLines.pop_back();
    std::ranges::reverse(lastLines);
    PlacedPiece result{&piece, edgeOf(firstLines), edgeOf(lastLines), beginningOf(head).startsRun};

    const LogBeginning firstLine = beginningOf(firstLines.empty() ? "" : firstLines.front());
    result.startsMidLine = firstLine.dateNanoseconds != result.first.date ||
                           firstLine.uptimeNanoseconds != result.first.uptime || !isTelling(firstLine);
    return result;
}

bool skipsIds(const PieceEdge& end, const PieceEdge& start) {
    return end.highestId && start.lowestId && *start.lowestId > *end.highestId + idSlack;
}

/// How far `later` starts from the end of `earlier`: in seconds or, with no clock, in collections. None if it
/// cannot be the very next file.
std::optional<double> distanceBetween(const PlacedPiece& earlier, const PlacedPiece& later) {
    const PieceEdge& end = earlier.last;
    const PieceEdge& start = later.first;
    if (later.startsRun || skipsIds(end, start) ||
        (end.highestId && start.highestId && *start.highestId + idSlack < *end.highestId))
        return std::nullopt;
    const auto clock = end.uptime && start.uptime ? &PieceEdge::uptime : &PieceEdge::date;
    if (end.*clock && start.*clock) {
        const double seconds =
            (static_cast<double>(*(start.*clock)) - static_cast<double>(*(end.*clock))) / 1e9;
        return seconds < -mostDisorderSeconds ? std::nullopt : std::optional{std::abs(seconds)};
    }
    if (!start.lowestId)
        return std::nullopt;
    return std::abs(static_cast<double>(*start.lowestId) - static_cast<double>(end.highestId.value_or(0)));
}

/// Orders the pieces of one run. What tells nothing goes last.
auto placeInRun(const PlacedPiece& one, bool dated) {
    constexpr auto never = std::numeric_limits<std::int64_t>::max();
    const auto clock = dated ? &PieceEdge::date : &PieceEdge::uptime;
    return std::tuple{!one.startsRun,
                      (one.first.*clock).value_or(never),
                      (one.last.*clock).value_or(never),
                      one.last.highestId.value_or(never),
                      one.first.highestId,
                      one.piece->modified,
                      std::string_view{one.piece->name}};
}

std::vector<PieceChain> chainsOf(std::vector<PlacedPiece> pieces, bool dated) {
    std::ranges::sort(pieces, {}, [&](const PlacedPiece& one) { return placeInRun(one, dated); });
    std::vector<PieceChain> chains;
    for (const PlacedPiece& one : pieces) {
        PieceChain* nearest = nullptr;
        double least = std::numeric_limits<double>::infinity();
        for (PieceChain& chain : chains) {
            if (const auto distance = distanceBetween(chain.back(), one); distance && *distance < least) {
                nearest = &chain;
                least = *distance;
            }
        }
        (nearest ? *nearest : chains.emplace_back()).push_back(one);
    }
    return chains;
}

void orderByWhenWritten(std::vector<PieceChain>& chains) {
    const auto written = [](const PieceChain& chain) { return chain.back().piece->modified; };
    std::ranges::stable_sort(chains, {}, written);
    // Among those that were copied together, the starts of runs keep that order, and the rest go by uptime.
    const auto rank = [](const PieceChain& chain) {
        return chain.front().startsRun ? std::nullopt : std::optional{placeInRun(chain.front(), false)};
    };
    for (auto from = chains.begin(); from != chains.end();) {
        auto to = from + 1;
        while (to != chains.end() && written(*to) - written(to[-1]) <= copiedTogether)
            ++to;
        std::ranges::stable_sort(from, to, {}, rank);
        from = to;
    }
}

}  // namespace

std::vector<OrderedPiece> inWrittenOrder(const std::vector<LogPiece>& pieces,
                                         std::vector<std::string>& notes) {
    if (pieces.size() == 1)
        return {{pieces.front()}};
    std::vector<PlacedPiece> all(pieces.size());
    std::ranges::transform(pieces, all.begin(), placed);
    const bool dated =
        std::ranges::any_of(all, [](const auto& one) { return one.first.date.has_value(); }) &&
        std::ranges::all_of(all, [](const auto& one) { return one.first.date || !one.first.lowestId; });
    std::vector<PieceChain> chains = chainsOf(std::move(all), dated);
    if (dated)
        std::ranges::stable_sort(chains, {},
                                 [](const PieceChain& chain) { return chain.front().first.date; });
    else
        orderByWhenWritten(chains);

    std::vector<OrderedPiece> ordered;
    const PlacedPiece* before = nullptr;
    for (const PieceChain& chain : chains) {
        for (const PlacedPiece& one : chain) {
            ordered.push_back({*one.piece, &one != &chain.front() && one.startsMidLine});
            if (before && !one.startsRun && skipsIds(before->last, one.first))
                notes.push_back(fmt::format(
                    "A file may be missing: '{}' ends at GC({}), and '{}' begins at GC({}).",
                    before->piece->name, *before->last.highestId, one.piece->name, *one.first.lowestId));
            before = &one;
        }
    }
    return ordered;
}

}  // namespace gclab
