#include "app/text_table.h"

#include <algorithm>

#include <fmt/core.h>

namespace gclab::app {
namespace {

std::size_t lettersIn(const std::string& utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string aligned(const std::vector<TextRow>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    const auto runsOn = [&](const TextRow& row, std::size_t column) {
        return row.size() < widths.size() && column + 1 == row.size();
    };
    for (const TextRow& row : rows)
        for (std::size_t column = 0; column < row.size() && !runsOn(row, column); ++column)
            widths[column] = std::max(widths[column], lettersIn(row[column]));
    std::string text;
    for (const TextRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            text.append(2 + (runsOn(row, column) ? 0 : widths[column] - lettersIn(row[column])), ' ')
                .append(row[column]);
        text += '\n';
    }
    return text;
}

std::string labelled(std::string_view label, const std::string& text) {
    return fmt::format("  {:<9} {}\n", label, text);
}

}  // namespace gclab::app
