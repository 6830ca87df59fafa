#include "ui/syntax_tree_model.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "ui/charts/canvas.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

std::size_t itemAt(const QModelIndex& index) {
    return index.isValid() ? index.internalId() : SyntaxTree::root;
}

QVariant alignmentOf(int column) {
    const Qt::Alignment side = column >= SyntaxTreeModel::LineColumn ? Qt::AlignRight : Qt::AlignLeft;
    return (side | Qt::AlignVCenter).toInt();
}

}  // namespace

bool SyntaxTreeModel::follow(const NodeWatch& watch) {
    if (timeline_ == watch.timeline() && tag_ == watch.tag()) {
        announce(std::exchange(counts_, tree_.countsFrom(watch.counts())));
        return false;
    }
    beginResetModel();
    timeline_ = watch.timeline();
    tag_ = watch.tag();
    tree_ = {timeline_->description(), tag_};
    counts_ = tree_.countsFrom(watch.counts());
    read_.clear();
    endResetModel();
    return true;
}

void SyntaxTreeModel::announce(const std::vector<std::uint64_t>& before) {
    std::vector<std::size_t> changed;
    std::ranges::copy_if(read_, std::back_inserter(changed),
                         [&](std::size_t item) { return counts_[item] != before[item]; });
    for (const std::size_t item : changed) {
        read_.erase(item);
        Q_EMIT dataChanged(indexOf(item, SourceColumn), indexOf(item, CountColumn));
    }
}

void SyntaxTreeModel::restyle(const Look& look) {
    Q_EMIT layoutAboutToBeChanged();
    look_ = look;
    Q_EMIT layoutChanged();
}

QModelIndex SyntaxTreeModel::indexOf(std::size_t item, int column) const {
    return item == SyntaxTree::root ? QModelIndex{}
                                    : createIndex(static_cast<int>(tree_[item].row), column, item);
}

QModelIndex SyntaxTreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOf(tree_[itemAt(parent)].children[row], column)
                                         : QModelIndex{};
}

QModelIndex SyntaxTreeModel::parent(const QModelIndex& child) const {
    return indexOf(tree_[itemAt(child)].parent, SourceColumn);
}

int SyntaxTreeModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > SourceColumn ? 0 : static_cast<int>(tree_[itemAt(parent)].children.size());
}

int SyntaxTreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QVariant SyntaxTreeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const std::size_t item = itemAt(index);
    const int column = index.column();
    read_.insert(item);
    switch (role) {
        case Qt::DisplayRole: return cellText(item, column);
        case Qt::ToolTipRole: return plainTooltip(tooltipOf(item));
        case Qt::TextAlignmentRole: return alignmentOf(column);
        case Qt::ForegroundRole:
            return counts_[item] == 0 || column == KindColumn || column == LineColumn ? look_.theme.muted
                                                                                      : look_.theme.text;
        case Qt::BackgroundRole:
            return tree_[item].node ? QVariant{} : look_.theme.tint(look_.theme.accent, 0.1);
        case Qt::FontRole: return column == SourceColumn ? codeFont(look_.textSize - 1) : QVariant{};
        default: return {};
    }
}

QString SyntaxTreeModel::cellText(std::size_t item, int column) const {
    const RunDescription& run = timeline_->description();
    if (column == CountColumn)
        return countText(counts_[item]);
    if (const std::optional<std::size_t> index = tree_[item].node) {
        const NodeDescription& node = run.nodes[*index];
        if (column == SourceColumn)
            return excerptOf(run, node);
        return column == KindColumn ? textOf(run.nodeKinds[node.kind]) : QString::number(node.line);
    }
    if (column != SourceColumn)
        return {};
    const std::string& method = run.methods[tree_[item].method];
    return method.empty() ? "(never called)" : textOf(method);
}

QString SyntaxTreeModel::tooltipOf(std::size_t item) const {
    const RunDescription& run = timeline_->description();
    if (const std::optional<std::size_t> node = tree_[item].node)
        return describeNode(run, run.nodes[*node], counts_[item]);
    return cellText(item, SourceColumn) + "\nIts nodes ran " + countOf(counts_[item], "time") + " in all";
}

QVariant SyntaxTreeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    constexpr std::array<const char*, ColumnCount> titles{"Syntax tree", "Node", "Line", "Count"};
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    return role == Qt::DisplayRole ? titles[section] : QVariant{};
}

}  // namespace gclab::ui
