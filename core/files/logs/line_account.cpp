#include "core/files/logs/line_account.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "core/files/logs/scanner.h"
#include "core/settings/plural.h"
#include "core/settings/units.h"

namespace gclab {

std::uint64_t LineAccount::total() const {
    return std::accumulate(lines.values.begin(), lines.values.end(), std::uint64_t{0});
}

void LineAccount::addUnknown(std::string_view text, bool isDoubtful) {
    constexpr std::size_t longestExample = 200;
    ++lines[LineFate::NotUnderstood];
    doubtful += isDoubtful ? 1 : 0;
    const auto place = isDoubtful ? std::ranges::find(examples, false, &Example::doubtful) : examples.end();
    if (place - examples.begin() == mostExamples)
        return;
    examples.insert(place, {total(), logs::excerptOf(text, longestExample), isDoubtful});
    examples.resize(std::min(examples.size(), mostExamples));
}

std::string LineAccount::summary() const {
    constexpr EnumArray<LineFate, std::string_view> words{{"understood", "of detail that no figure needs",
                                                           "repeated", "not the collector's",
                                                           "not understood"}};
    std::vector<std::string> parts;
    for (std::size_t fate = 0; fate < lines.values.size(); ++fate) {
        if (lines.values[fate] > 0)
            parts.push_back(fmt::format("{} {}", formatCount(lines.values[fate]), words.values[fate]));
    }
    if (parts.empty())
        return "No lines.";
    std::string counts = fmt::format("{}: {}.", counted(total(), "line"), fmt::join(parts, ", "));
    if (lines[LineFate::NotUnderstood] == 0)
        return counts;
    return fmt::format("{} {} of those could change a total.", counts,
                       doubtful == 0 ? "None" : formatCount(doubtful));
}

}  // namespace gclab
