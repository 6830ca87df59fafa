#include "ui/code/line_map.h"

#include <algorithm>
#include <unordered_map>

namespace gclab::ui {
namespace {

/// Without their indentation, and between two blanks that stand for the start and the end.
std::vector<std::string_view> bareLinesOf(std::string_view text) {
    std::vector<std::string_view> lines{{}};
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        start = std::min(end, text.find_first_not_of(" \t", start));
        lines.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    lines.emplace_back();
    return lines;
}

bool areSameLine(std::string_view a, std::string_view b) {
    return a == b;
}

/// Whether what they share at their two ends is at least half of the shorter, and a quarter of the longer.
bool areLikeLines(std::string_view a, std::string_view b) {
    const auto shared = static_cast<std::size_t>(
        (std::ranges::mismatch(a, b).in1 - a.begin()) +
        (std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin()));
    return 2 * shared >= std::min(a.size(), b.size()) && 4 * shared >= std::max(a.size(), b.size());
}

}  // namespace

LineMap::LineMap(std::string_view before, std::string_view now) {
    const Lines old = bareLinesOf(before);
    const Lines fresh = bareLinesOf(now);
    now_.resize(old.size());
    before_.resize(fresh.size());
    link(old.size() - 1, fresh.size() - 1);
    linkUnique(old, fresh);
    spread(old, fresh, areSameLine);
    spread(old, fresh, areLikeLines);
    now_.pop_back();
    before_.pop_back();
}

void LineMap::link(std::size_t before, std::size_t now) {
    now_[before] = static_cast<std::uint32_t>(now);
    before_[now] = static_cast<std::uint32_t>(before);
}

void LineMap::linkUnique(const Lines& before, const Lines& now) {
    struct Tally {
        std::size_t timesBefore = 0;
        std::size_t timesNow = 0;
        std::size_t before = 0;
        std::size_t now = 0;
    };
    std::unordered_map<std::string_view, Tally> tallies{before.size()};
    for (std::size_t line = 0; line < before.size(); ++line) {
        Tally& tally = tallies[before[line]];
        ++tally.timesBefore;
        tally.before = line;
    }
    for (std::size_t line = 0; line < now.size(); ++line) {
        Tally& tally = tallies[now[line]];
        ++tally.timesNow;
        tally.now = line;
    }
    for (const auto& [text, tally] : tallies) {
        if (tally.timesBefore == 1 && tally.timesNow == 1)
            link(tally.before, tally.now);
    }
}

void LineMap::spread(const Lines& before, const Lines& now, Likeness matches) {
    const auto tryToLink = [&](std::size_t old, std::size_t fresh) {
        if (old > 0 && now_[old] == 0 && before_[fresh] == 0 && matches(before[old], now[fresh]))
            link(old, fresh);
    };
    for (std::size_t line = 0; line + 1 < now.size(); ++line) {
        if (line == 0 || before_[line] != 0)
            tryToLink(before_[line] + 1, line + 1);
    }
    for (std::size_t line = now.size() - 1; line > 1; --line) {
        if (before_[line] != 0)
            tryToLink(before_[line] - 1, line - 1);
    }
}

}  // namespace gclab::ui
