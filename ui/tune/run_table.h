#pragma once

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>
#include <QTreeView>
#include <functional>
#include <optional>
#include <vector>

#include "core/files/saved_file.h"

namespace gclab::ui {

/// A row for each run that has been tried. `Qt::UserRole` is what a column sorts by.
class RunsModel : public QAbstractTableModel {
public:
    /// Null for none.
    void setResults(const SavedTuning* tuning);
    const Point& runAt(int row) const { return rows_.at(static_cast<std::size_t>(row)).run; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Point run;
        /// Its place by the goal, from 0.
        int rank = 0;
    };

    std::vector<Row> rows_;
    std::optional<Goal> goal_;
};

/// The chart's runs as a list, which can be sorted and reached from the keyboard.
class RunTable : public QTreeView {
public:
    explicit RunTable(std::function<void(const Variation&)> watch);

    /// A new goal sorts the runs by it, the winner first.
    void setResults(const SavedTuning* tuning);
    void restyle(int textSize);

private:
    RunsModel runs_;
    QSortFilterProxyModel sorted_;
    std::optional<Goal> sortedFor_;
};

}  // namespace gclab::ui
