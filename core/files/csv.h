#pragma once

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace gclab {

/// One field of a CSV row. Only a number may begin like a formula: text that starts with =, +, -, @, a tab or
/// a carriage return gets an apostrophe before it, so that a spreadsheet shows it and does not run it.
class CsvCell {
public:
    /// Empty.
    CsvCell() = default;
    // NOLINTBEGIN(google-explicit-constructor): a row is written as a list of plain values.
    CsvCell(std::string_view text);
    CsvCell(const std::string& text) : CsvCell{std::string_view{text}} {}
    CsvCell(const char* text) : CsvCell{std::string_view{text}} {}
    /// With every digit that it needs and a full stop, in any locale. Empty unless it is finite.
    CsvCell(double number);
    CsvCell(std::integral auto number) : written_{std::to_string(number)} {}
    // NOLINTEND(google-explicit-constructor)

    const std::string& written() const { return written_; }

private:
    std::string written_;
};

/// One line of UTF-8 CSV, quoted as in RFC 4180 and ended by a line feed.
std::string csvRow(std::span<const CsvCell> cells);
inline std::string csvRow(std::initializer_list<CsvCell> cells) {
    return csvRow(std::span{cells.begin(), cells.size()});
}

}  // namespace gclab
