#include "ui/comparison_model.h"

#include <QFont>
#include <algorithm>
#include <iterator>
#include <utility>

#include "core/analysis/headline.h"
#include "core/analysis/p99.h"
#include "core/analysis/range_figures.h"
#include "ui/charts/forecast_words.h"
#include "ui/charts/origin.h"
#include "ui/charts/wording.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

using Runs = std::vector<const Timeline*>;

/// The program and the collector count as settings too.
std::vector<Assignment> traitsOf(const Timeline& run) {
    const RunDescription& description = run.description();
    std::vector<Assignment> traits{{"figures", adjectiveFor(originOf(run)).toStdString()},
                                   {isSimulated(run) ? "program" : "log", description.title},
                                   {std::string{collectorKey}, description.collector}};
    std::ranges::move(comparedSettings(description), std::back_inserter(traits));
    return traits;
}

std::optional<std::string> valueIn(const std::vector<Assignment>& traits, const std::string& key) {
    const auto trait = std::ranges::find(traits, key, &Assignment::key);
    return trait == traits.end() ? std::nullopt : std::optional{trait->value};
}

/// A setting that a run lacks is no difference: its program or its collector is.
std::vector<std::string> differingKeys(const Runs& runs) {
    std::vector<Assignment> seen;
    std::vector<std::string> keys;
    for (const Timeline* run : runs) {
        for (const Assignment& trait : traitsOf(*run)) {
            const std::optional<std::string> first = valueIn(seen, trait.key);
            if (!first)
                seen.push_back(trait);
            else if (*first != trait.value && std::ranges::count(keys, trait.key) == 0)
                keys.push_back(trait.key);
        }
    }
    return keys;
}

/// A whole run's figures are at hand, and a range's must be worked out.
RangeFigures tabledFiguresOf(const Timeline& run, std::optional<TimeRange> range) {
    if (range)
        return figuresOf(run, *range);
    const Headline whole = headlineOf(run);
    return {.length = run.elapsed(), .paused = whole.pauses.total, .pauses = whole.pauses, .p99 = whole.p99};
}

QStringList figureHeadings() {
    return {"Throughput", "Total pause", "p99", "Longest", "Pauses", "Run time"};
}

QStringList figureCells(const Timeline& run, std::optional<TimeRange> range) {
    const RangeFigures figures = tabledFiguresOf(run, range);
    const std::optional<ModelTime> p99 = shownP99(figures.p99, figures.pauses.count);
    const bool finished = run.ending() && run.ending()->message.empty();
    const bool hasPauses = !run.description().lacks(LogData::Pauses);
    const auto cell = [&](Ranged figure, bool known, const QString& value) -> QString {
        if (!known)
            return "–";
        if (originOf(run) != Origin::Prediction)
            return value;
        return (range ? std::nullopt : rangeText(run, figure)).value_or("≈ " + value);
    };
    return {cell(Ranged::Throughput, hasPauses && hasClock(run) && figures.length > ModelTime{},
                 percentText(figures.throughput())),
            cell(Ranged::Total, hasPauses, textOf(figures.paused)),
            cell(Ranged::P99, p99.has_value(), textOf(p99.value_or(ModelTime{}))),
            cell(Ranged::Longest, figures.pauses.count > 0, textOf(figures.pauses.longest)),
            cell(Ranged::Count, hasPauses, countText(figures.pauses.count)),
            cell(Ranged::Elapsed, hasClock(run),
                 textOf(figures.length) + (finished || range ? "" : ", unfinished"))};
}

}  // namespace

void ComparisonModel::refresh(std::optional<TimeRange> range) {
    Runs runs;
    for (const KeptRuns::Entry& entry : playback_.kept().entries())
        runs.push_back(entry.run.timeline.get());
    if (playback_.canKeep())
        runs.push_back(&playback_.timeline());

    const std::vector<std::string> keys = differingKeys(runs);
    QStringList headings{"Run"};
    for (const std::string& key : keys)
        headings << textOf(key);
    headings << figureHeadings();
    std::vector<Row> rows;
    for (const Timeline* run : runs) {
        const std::vector<Assignment> traits = traitsOf(*run);
        const KeptRuns::Entry* kept = playback_.kept().find(*run);
        QStringList cells{kept ? textOf(kept->run.name) : "This run"};
        for (const std::string& key : keys)
            cells << textOf(valueIn(traits, key).value_or("–"));
        rows.push_back({cells + figureCells(*run, range), kept == playback_.keptOnShow()});
    }

    if (headings != headings_ || rows.size() != rows_.size()) {
        beginResetModel();
        headings_ = headings;
        rows_ = std::move(rows);
        endResetModel();
        return;
    }
    for (int row = 0; row < rowCount({}); ++row) {
        const Row old = std::exchange(rows_[row], std::move(rows[row]));
        // Announcing a name would wipe out one that is being typed.
        const bool sameName =
            old.cells.front() == rows_[row].cells.front() && old.onShow == rows_[row].onShow;
        Q_EMIT dataChanged(index(row, sameName ? 1 : 0), index(row, columnCount({}) - 1));
    }
}

bool ComparisonModel::isKept(const QModelIndex& index) const {
    return index.isValid() && std::cmp_less(index.row(), playback_.kept().entries().size());
}

const KeptRuns::Entry& ComparisonModel::keptAt(const QModelIndex& index) const {
    return playback_.kept().entries().at(index.row());
}

int ComparisonModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

QString ComparisonModel::textAt(const QModelIndex& index) const {
    return rows_.at(index.row()).cells.at(index.column());
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textAt(index);
    if (role == Qt::ToolTipRole)
        return plainTooltip(textAt(index));
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::CheckStateRole && index.column() == 0 && isKept(index))
        return keptAt(index).compared ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::FontRole && rows_.at(index.row()).onShow) {
        QFont font;
        font.setWeight(QFont::DemiBold);
        return font;
    }
    return {};
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == 0 ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    return role == Qt::DisplayRole ? headings_.value(section) : QVariant{};
}

Qt::ItemFlags ComparisonModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    return index.column() == 0 && isKept(index) ? plain | Qt::ItemIsEditable | Qt::ItemIsUserCheckable
                                                : plain;
}

bool ComparisonModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != 0 || !isKept(index))
        return false;
    if (role == Qt::CheckStateRole)
        playback_.kept().setCompared(index.row(), value.toInt() == Qt::Checked);
    else if (role != Qt::EditRole ||
             !playback_.kept().rename(index.row(), value.toString().simplified().toStdString()))
        return false;
    rows_.at(index.row()).cells.front() = textOf(keptAt(index).run.name);
    Q_EMIT dataChanged(index, index);
    return true;
}

}  // namespace gclab::ui
