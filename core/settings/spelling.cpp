#include "core/settings/spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace gclab {
namespace {

constexpr std::size_t longestQuote = 120;

// Levenshtein's, ignoring case.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const unsigned char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const bool same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(to[i - 1]));
            diagonal =
                std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (same ? 0 : 1)}));
        }
    }
    return row.back();
}

}  // namespace

std::string suggestionFor(std::string_view typed, std::span<const std::string> known) {
    const auto distance = [&](const std::string& name) {
        return editDistance(typed.substr(0, longestQuote), name);
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest != known.end() && distance(*nearest) <= std::min(nearest->size() / 2, std::size_t{3}))
        return fmt::format("Did you mean '{}'?", *nearest);
    return fmt::format("The choices are: {}.", fmt::join(known, ", "));
}

std::string quoteTyped(std::string_view typed) {
    const std::string shown = fmt::format("{:.{}}", typed, longestQuote);  // It counts characters, not bytes.
    return fmt::format("'{}{}'", shown, shown.size() < typed.size() ? "..." : "");
}

}  // namespace gclab
