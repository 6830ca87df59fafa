#pragma once

#include <QAbstractItemModel>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "core/analysis/node_watch.h"
#include "core/analysis/syntax_tree.h"
#include "ui/appearance.h"

namespace gclab::ui {

/// A run's syntax tree, with a count for each node.
class SyntaxTreeModel : public QAbstractItemModel {
public:
    enum Column { SourceColumn, KindColumn, LineColumn, CountColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Follows the watch's run, tag and counts. Returns whether the tree itself is another.
    bool follow(const NodeWatch& watch);
    void restyle(const Look& look);
    std::size_t itemCount() const { return tree_.size(); }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QModelIndex indexOf(std::size_t item, int column) const;
    QString cellText(std::size_t item, int column) const;
    QString tooltipOf(std::size_t item) const;
    void announce(const std::vector<std::uint64_t>& before);

    std::shared_ptr<const Timeline> timeline_;
    std::optional<NodeTag> tag_;
    SyntaxTree tree_;
    std::vector<std::uint64_t> counts_;
    Look look_;
    /// The items that a view has read. Only their changes are announced, so the signals of an update grow
    /// with the rows on screen, and not with the program.
    mutable std::set<std::size_t> read_;
};

}  // namespace gclab::ui
