#pragma once

#include <QString>
#include <array>
#include <cstdint>
#include <memory>

#include "ui/code/columns.h"

namespace gclab::ui {

/// The figures that stand beside the source, in the margin and in a report: how often each line ran, and then
/// its bytes in each of `fateColumns`.
class LineFigures {
public:
    static constexpr std::size_t columnCount = fateColumns.size() + 1;
    using Profile = std::shared_ptr<const profile::MemoryProfile>;

    struct Cell {
        /// Empty for no bytes.
        QString text;
        /// From 0 to 1, for the greatest in its column.
        double heat = 0;
    };

    LineFigures() = default;
    /// The live bytes are those of `alive`, and the rest are of the whole run. Either may be null.
    LineFigures(const Profile& whole, Profile alive);

    /// `line` is one of the whole run's.
    profile::Fates fatesOf(const profile::Line& line) const;
    std::array<Cell, columnCount> cellsOf(const profile::Line& line) const;

    static const char* headingOf(std::size_t column);
    static QColor colourOf(const Theme& theme, std::size_t column);
    /// What lies behind a cell.
    static QColor groundOf(const Theme& theme, std::size_t column, double heat);

private:
    using Amounts = std::array<std::uint64_t, columnCount>;

    Amounts amountsOf(const profile::Line& line) const;

    Profile alive_;
    Amounts greatest_{};
};

}  // namespace gclab::ui
