#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/files/csv.h"

namespace gclab::ui {

/// The numbers of a chart. Rows are made as they are asked for, since there may be millions.
struct Table {
    using Row = std::vector<CsvCell>;
    using Sink = std::function<void(const Row&)>;

    /// Each ends in its unit: "duration_ms".
    std::vector<std::string> columns;
    std::function<void(const Sink&)> rows;
};

/// For rows that are few, and made already.
Table tableWith(std::vector<std::string> columns, std::vector<Table::Row> rows);

struct NamedTable {
    std::string name;
    Table table;
};

/// One table after another, with a first column `run` for the name. A cell is empty where its table lacks the
/// column.
Table stacked(std::vector<NamedTable> tables);

/// Any thread may call these. The second is atomic, and throws FileError.
std::string csvOf(const Table& table);
void writeCsv(const Table& table, const std::string& path);

}  // namespace gclab::ui
