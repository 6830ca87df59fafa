#include "ui/code/line_figures.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gclab::ui {
namespace {

/// "1.2 MiB", "340 k".
QString inThreeDigits(std::uint64_t amount, bool isBytes) {
    constexpr std::array sizes{" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"};
    constexpr std::array counts{"", " k", " M", " G", " T", " P", " E"};
    auto value = static_cast<double>(amount);
    std::size_t unit = 0;
    for (; value >= 999.5; ++unit)
        value /= isBytes ? 1024 : 1000;
    return QString::number(value, 'f', unit > 0 && value < 9.95 ? 1 : 0) +
           (isBytes ? sizes : counts).at(unit);
}

}  // namespace

LineFigures::LineFigures(const Profile& whole, Profile alive) : alive_{std::move(alive)} {
    if (!whole)
        return;
    for (const profile::Line& line : whole->lines)
        std::ranges::transform(greatest_, amountsOf(line), greatest_.begin(), std::ranges::max);
}

profile::Fates LineFigures::fatesOf(const profile::Line& line) const {
    return withLiveOf(line, alive_ ? alive_->lineAt(line.place) : nullptr);
}

LineFigures::Amounts LineFigures::amountsOf(const profile::Line& line) const {
    const profile::Fates fates = fatesOf(line);
    Amounts amounts{line.runs};
    for (std::size_t fate = 0; fate < fateColumns.size(); ++fate)
        amounts[fate + 1] = (fates.*fateColumns[fate].figure).bytes.count();
    return amounts;
}

std::array<LineFigures::Cell, LineFigures::columnCount> LineFigures::cellsOf(
    const profile::Line& line) const {
    const Amounts amounts = amountsOf(line);
    std::array<Cell, columnCount> cells;
    for (std::size_t column = 0; column < columnCount; ++column) {
        const bool isBytes = column > 0;
        const auto greatest = static_cast<double>(std::max<std::uint64_t>(1, greatest_[column]));
        if (amounts[column] > 0 || !isBytes)
            cells[column] = {inThreeDigits(amounts[column], isBytes),
                             std::sqrt(static_cast<double>(amounts[column]) / greatest)};
    }
    return cells;
}

const char* LineFigures::headingOf(std::size_t column) {
    return column == 0 ? "Runs" : fateColumns.at(column - 1).brief;
}

QColor LineFigures::colourOf(const Theme& theme, std::size_t column) {
    return column == 0 ? theme.muted : fateColour(theme, column - 1);
}

QColor LineFigures::groundOf(const Theme& theme, std::size_t column, double heat) {
    return theme.tint(colourOf(theme, column), (column == 0 ? 0.25 : 0.45) * heat);
}

}  // namespace gclab::ui
