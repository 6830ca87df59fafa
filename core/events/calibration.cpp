#include "core/events/calibration.h"

#include <algorithm>
#include <charconv>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "core/events/shipped_costs.h"
#include "core/settings/spelling.h"

namespace gclab {
namespace {

using Nanoseconds = std::chrono::duration<double, std::nano>;
using CostCells = std::span<const std::string_view>;

constexpr std::string_view unitHeading = "unit";

std::string nanosecondsText(ModelTime cost) {
    return fmt::format("{}", Nanoseconds{cost}.count());
}

std::vector<std::string_view> costCellsOf(std::string_view line) {
    constexpr std::string_view blanks = " \t\r";
    std::vector<std::string_view> cells;
    line = line.substr(0, line.find('#'));
    while (line.find_first_not_of(blanks) != std::string_view::npos) {
        line.remove_prefix(line.find_first_not_of(blanks));
        line.remove_prefix(cells.emplace_back(line.substr(0, line.find_first_of(blanks))).size());
    }
    return cells;
}

class CostReader {
public:
    explicit CostReader(const CostTables& tables) : tables_{tables} {}

    CostTables read(std::string_view text) {
        do {
            ++line_;
            const std::size_t end = std::min(text.find('\n'), text.size());
            if (const auto cells = costCellsOf(text.substr(0, end)); !cells.empty())
                columns_.empty() ? readHeading(cells) : readRow(cells);
            text.remove_prefix(std::min(end + 1, text.size()));
        } while (!text.empty());
        if (rows_.empty())
            refuse("there are no costs. './dev calibrate' writes a file of them.");
        return tables_;
    }

private:
    [[noreturn]] void refuse(const std::string& why) const {
        throw CostTextError{fmt::format("line {}: {}", line_, why)};
    }

    /// Finds which of `all` is called `name`, and adds it to those `seen`.
    template <class Key>
    Key admit(std::string_view name, std::string_view kind, const auto& all, auto nameOf,
              std::vector<Key>& seen) const {
        const auto* const found = std::ranges::find(all, name, nameOf);
        if (found == all.end()) {
            std::vector<std::string> known(all.size());
            std::ranges::transform(all, known.begin(), nameOf);
            refuse(fmt::format("there is no {} {}. {}", kind, quoteTyped(name), suggestionFor(name, known)));
        }
        if (std::ranges::count(seen, *found) > 0)
            refuse(fmt::format("the {} {} is given twice.", kind, quoteTyped(name)));
        return seen.emplace_back(*found);
    }

    void readHeading(CostCells cells) {
        if (cells.front() != unitHeading || cells.size() == 1)
            refuse(
                fmt::format("expected a heading such as 'unit mono serial g1', with spaces or tabs "
                            "between the words, but found {}.",
                            quoteTyped(cells.front())));
        const auto nameOf = [](CostTableId table) { return costTableNames[table]; };
        for (const std::string_view cell : cells.subspan(1))
            admit(cell, "table", everyCostTable, nameOf, columns_);
    }

    void readRow(CostCells cells) {
        const auto nameOf = [](Work work) { return infoOf(work).name; };
        const Work work = admit(cells.front(), "unit", everyWork(), nameOf, rows_);
        if (cells.size() != 1 + columns_.size())
            refuse(fmt::format("{} needs a cost for each table of the heading, which is {}, but has {}.",
                               quoteTyped(cells.front()), columns_.size(), cells.size() - 1));
        for (std::size_t column = 0; column < columns_.size(); ++column)
            tables_[columns_[column]][work] = readCost(cells[1 + column], infoOf(work));
    }

    ModelTime readCost(std::string_view cell, const WorkInfo& unit) const {
        double number = 0;
        const char* const end = cell.data() + cell.size();
        const bool isNumber = std::from_chars(cell.data(), end, number).ptr == end;
        const bool inRange =
            number >= Nanoseconds{lowestCost}.count() && number <= Nanoseconds{unit.highestCost}.count();
        if (!isNumber || !inRange)
            refuse(fmt::format("{} cannot cost {}: a cost is a number of nanoseconds, from {} to {}.",
                               quoteTyped(unit.name), quoteTyped(cell), nanosecondsText(lowestCost),
                               nanosecondsText(unit.highestCost)));
        return std::chrono::round<ModelTime>(Nanoseconds{number});
    }

    CostTables tables_;
    std::size_t line_ = 0;
    std::vector<CostTableId> columns_;
    std::vector<Work> rows_;
};

}  // namespace

const CostTables& shippedCosts() {
    static const CostTables tables = parseCosts(shippedCostText, {});
    return tables;
}

CostTables parseCosts(std::string_view text, CostTables tables) {
    return CostReader{tables}.read(text);
}

std::string formatCosts(const CostTables& tables) {
    std::string text =
        "# Nanoseconds for one unit of work. ./dev calibrate fits them: see docs/model-time.md.\n";
    const auto addRow = [&](std::string_view name, auto cellFor) {
        text += fmt::format("{:28}", name);
        for (const CostTableId table : everyCostTable)
            text += fmt::format(" {:>11}", cellFor(table));
        text += '\n';
    };
    addRow(unitHeading, [](CostTableId table) { return costTableNames[table]; });
    for (const Work work : everyWork())
        addRow(infoOf(work).name, [&](CostTableId table) { return nanosecondsText(tables[table][work]); });
    return text;
}

}  // namespace gclab
