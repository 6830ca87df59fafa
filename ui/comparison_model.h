#pragma once

#include <QAbstractTableModel>
#include <QStringList>
#include <optional>
#include <vector>

#include "core/analysis/time_range.h"
#include "ui/playback.h"

namespace gclab::ui {

/// A row for each kept run, and then for the run on show unless it is one of them. The columns are the name,
/// the settings in which the runs differ, and their figures. A kept run's name can be edited and ticked.
class ComparisonModel : public QAbstractTableModel {
public:
    explicit ComparisonModel(Playback& playback) : playback_{playback} {}

    /// Follows the runs. The figures are of `range`, or else of whole runs.
    void refresh(std::optional<TimeRange> range);
    bool isKept(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        QStringList cells;
        bool onShow = false;
    };

    const KeptRuns::Entry& keptAt(const QModelIndex& index) const;
    QString textAt(const QModelIndex& index) const;

    Playback& playback_;
    QStringList headings_;
    std::vector<Row> rows_;
};

}  // namespace gclab::ui
