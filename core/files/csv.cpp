#include "core/files/csv.h"

#include <cmath>

#include <fmt/core.h>

namespace gclab {
namespace {

// Some spreadsheets trim spaces before they look for a formula.
bool beginsLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \n");
    return first != std::string_view::npos &&
           std::string_view{"=+-@\t\r"}.find(text[first]) != std::string_view::npos;
}

}  // namespace

CsvCell::CsvCell(std::string_view text) : written_{beginsLikeFormula(text) ? "'" : ""} {
    for (const char letter : text)
        written_.append(letter == '"' ? 2 : 1, letter);
    // Where semicolons or tabs part the fields, one in the open could start a formula.
    if (text.find_first_of("\",;\t\r\n") != std::string_view::npos)
        written_ = '"' + written_ + '"';
}

CsvCell::CsvCell(double number) : written_{std::isfinite(number) ? fmt::format("{}", number) : ""} {}

std::string csvRow(std::span<const CsvCell> cells) {
    std::string row;
    for (const CsvCell& cell : cells)
        row.append(&cell == cells.data() ? "" : ",").append(cell.written());
    return row + '\n';
}

}  // namespace gclab
