#include "ui/charts/table.h"

#include <algorithm>
#include <utility>

#include "core/files/atomic_file.h"

namespace gclab::ui {

Table tableWith(std::vector<std::string> columns, std::vector<Table::Row> rows) {
    return {std::move(columns),
            [rows = std::move(rows)](const Table::Sink& sink) { std::ranges::for_each(rows, sink); }};
}

Table stacked(std::vector<NamedTable> tables) {
    std::vector<std::string> columns{"run"};
    // Where each table's own columns have gone.
    std::vector<std::vector<std::size_t>> places;
    for (const NamedTable& part : tables) {
        places.emplace_back();
        for (const std::string& column : part.table.columns) {
            places.back().push_back(std::ranges::find(columns, column) - columns.begin());
            if (places.back().back() == columns.size())
                columns.push_back(column);
        }
    }
    return {columns, [tables = std::move(tables), places, width = columns.size()](const Table::Sink& sink) {
                for (std::size_t part = 0; part < tables.size(); ++part) {
                    Table::Row wide(width);
                    wide.front() = tables[part].name;
                    tables[part].table.rows([&](const Table::Row& row) {
                        for (std::size_t cell = 0; cell < row.size(); ++cell)
                            wide[places[part][cell]] = row[cell];
                        sink(wide);
                    });
                }
            }};
}

std::string csvOf(const Table& table) {
    std::string csv = csvRow(Table::Row{table.columns.begin(), table.columns.end()});
    table.rows([&csv](const Table::Row& row) { csv += csvRow(row); });
    return csv;
}

void writeCsv(const Table& table, const std::string& path) {
    AtomicFile file{path};
    file.write(csvOf(table));
    file.commit();
}

}  // namespace gclab::ui
