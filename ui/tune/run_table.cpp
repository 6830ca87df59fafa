#include "ui/tune/run_table.h"

#include <QFontMetrics>
#include <QHeaderView>
#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "ui/charts/canvas.h"
#include "ui/charts/tuning_runs.h"
#include "ui/charts/tuning_words.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

enum RunColumn { SettingsColumn, ResultColumn, FirstFigureColumn };

const FigureChoice& figureInColumn(int column) {
    return figureChoices()[static_cast<std::size_t>(column - FirstFigureColumn)];
}

QVariant alignmentOfRunColumn(int column) {
    return (Qt::AlignVCenter | (column < FirstFigureColumn ? Qt::AlignLeft : Qt::AlignRight)).toInt();
}

}  // namespace

void RunsModel::setResults(const SavedTuning* tuning) {
    beginResetModel();
    rows_.clear();
    if (tuning) {
        goal_ = tuning->goal;
        std::map<const Point*, int> ranks;
        for (const Point* run : rankedRunsOf(*tuning))
            ranks.emplace(run, static_cast<int>(ranks.size()));
        for (const Point* run : runsOf(*tuning))
            rows_.push_back({*run, ranks.at(run)});
    }
    endResetModel();
}

int RunsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstFigureColumn + static_cast<int>(figureChoices().size());
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    const auto& [run, rank] = rows_.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::ToolTipRole)
        return plainTooltip(settingsText(run) + '\n' + figureLines(run).join('\n'));
    if (role == Qt::TextAlignmentRole)
        return alignmentOfRunColumn(index.column());
    if (role == Qt::DisplayRole)
        return runCellsOf(run, goal_, rank == 0).at(index.column());
    if (role != Qt::UserRole)
        return {};
    if (index.column() == SettingsColumn)
        return index.row();
    if (index.column() == ResultColumn)
        return goal_ ? QVariant{rank} : outcomeText(run);
    return run.finished() ? amountOf(figureInColumn(index.column()).measure, run.figures)
                          : std::numeric_limits<double>::max();
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole)
        return alignmentOfRunColumn(section);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return runHeadings().at(section);
}

RunTable::RunTable(std::function<void(const Variation&)> watch) {
    describe(*this, "Runs", "Every run so far. Double-click one, or press Enter, to watch it.");
    setObjectName("runs");
    sorted_.setSourceModel(&runs_);
    sorted_.setSortRole(Qt::UserRole);
    setModel(&sorted_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    sortByColumn(SettingsColumn, Qt::AscendingOrder);
    setSortingEnabled(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(SettingsColumn, QHeaderView::Stretch);
    connect(this, &QTreeView::activated, this, [this, watch = std::move(watch)](const QModelIndex& index) {
        watch(runs_.runAt(sorted_.mapToSource(index).row()).settings);
    });
}

void RunTable::setResults(const SavedTuning* tuning) {
    runs_.setResults(tuning);
    if (tuning != nullptr && std::exchange(sortedFor_, tuning->goal) != tuning->goal) {
        sortByColumn(tuning->goal ? ResultColumn : SettingsColumn, Qt::AscendingOrder);
        scrollToTop();
    }
}

void RunTable::restyle(int textSize) {
    header()->setMinimumSectionSize(textSize * 5);
    setColumnWidth(ResultColumn, textSize * 8);
    const QFontMetrics metrics{interfaceFont(textSize)};
    const int rangeWidth = metrics.horizontalAdvance(QString{"888–888 ms"}) + textSize;
    for (int column = FirstFigureColumn; column < header()->count(); ++column) {
        const FigureChoice& figure = figureInColumn(column);
        setColumnWidth(column, std::max(metrics.horizontalAdvance(figure.label) + textSize * 2,
                                        figure.quantity == Quantity::Time ? rangeWidth : 0));
    }
}

}  // namespace gclab::ui
