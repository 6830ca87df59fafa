#include "ui/code/profile_models.h"

#include <algorithm>
#include <numeric>

#include "ui/charts/wording.h"
#include "ui/code/columns.h"
#include "ui/plain_text.h"

namespace gclab::ui {
namespace {

constexpr std::size_t liveFate = fateColumns.size() - 1;
constexpr const char* retainedHelp =
    "What would be freed with them: their own size, and all that only they keep alive.";

QVariant alignmentOfCell(bool isWords) {
    return static_cast<int>(Qt::AlignVCenter | (isWords ? Qt::AlignLeft : Qt::AlignRight));
}

std::int64_t signedCount(Bytes bytes) {
    return static_cast<std::int64_t>(bytes.count());
}

}  // namespace

std::optional<profile::SourceLine> birthplaceOf(const profile::MemoryProfile& alive,
                                                profile::ObjectIndex object) {
    const std::uint32_t site = alive.heap.objects[object].site;
    if (site == profile::LiveObject::none || alive.sites[site].place.line == 0)
        return std::nullopt;
    return alive.sites[site].place;
}

PopulationModel::PopulationModel(Kind kind)
    : kind_{kind}, columns_{columnsOfKind()}, greatest_(columns_.size()) {}

PopulationModel::Column PopulationModel::amountColumn(const QString& title, const QString& help,
                                                      std::size_t fate, Allocated profile::Fates::*figure) {
    return {title,
            help,
            fate,
            [figure](const Row& row) { return signedCount((row.*figure).bytes); },
            [figure](const Row& row) { return textOf((row.*figure).bytes); },
            [figure](const Row& row) { return amountText(row.*figure); }};
}

std::vector<PopulationModel::Column> PopulationModel::columnsOfKind() const {
    const auto typeName = [](const Row& row) { return row.typeName; };
    const Column type{.title = "Type", .help = "The objects' type.", .text = typeName, .detail = typeName};
    const Column line{
        .title = "Line",
        .help = "Where they were allocated. Click a row to go there.",
        .text =
            [this](const Row& row) {
                const bool isObvious = shown_->description->files.size() == 1 && row.place.line > 0;
                return isObvious ? QString::number(row.place.line) : textOf(shown_->nameOf(row.place));
            },
        .detail = [this](const Row& row) { return textOf(shown_->textOf(row.place)).left(200); }};
    const auto fate = [](std::size_t index) {
        return amountColumn(fateColumns[index].title, fateColumns[index].help, index,
                            fateColumns[index].figure);
    };
    const Column growth{
        "Growth",
        "How much more is alive than after the pause that is compared with.",
        liveFate,
        &Row::grownBytes,
        [](const Row& row) { return textOf(profile::formatGrowth(row.grownBytes())); },
        [](const Row& row) { return "From " + amountText(row.liveBefore) + " to " + amountText(row.live); }};
    if (kind_ == Kind::Sites)
        return {line, type, fate(0), fate(1), fate(2), fate(liveFate)};
    if (kind_ == Kind::Growth)
        return {line, type,
                amountColumn("Before", "What was alive after the pause that is compared with.", 0,
                             &Row::liveBefore),
                amountColumn("Live", fateColumns[liveFate].help, 0, &Row::live), growth};
    const auto objects = [](const Row& row) { return countText(row.live.objects); };
    const auto retained = [](const Row& row) { return textOf(row.retained); };
    return {type,
            {"Objects", "How many are alive.", 0, [](const Row& row) { return row.live.objects; }, objects,
             objects},
            fate(liveFate),
            {"Retained", retainedHelp, 1, [](const Row& row) { return signedCount(row.retained); }, retained,
             retained},
            growth};
}

void PopulationModel::show(const Profile& whole, const Profile& alive) {
    beginResetModel();
    shown_ = kind_ == Kind::Sites ? whole : alive;
    rows_.clear();
    if (shown_)
        fill(alive.get());
    std::ranges::fill(greatest_, 1);
    for (Row& row : rows_) {
        row.typeName = textOf(shown_->typeNameOf(row));
        for (auto column = static_cast<std::size_t>(wordColumns()); column < columns_.size(); ++column)
            greatest_[column] = std::max(greatest_[column], columns_[column].amount(row));
    }
    order_.resize(rows_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, [this](int a, int b) { return isBefore(rows_[a], rows_[b]); });
    endResetModel();
}

void PopulationModel::fill(const profile::MemoryProfile* alive) {
    if (kind_ == Kind::Types) {
        for (const profile::Population& type : shown_->types) {
            if (type.live.objects + type.liveBefore.objects > 0)
                rows_.push_back({{type}});
        }
        return;
    }
    for (std::size_t index = 0; index < shown_->sites.size(); ++index) {
        // Sites are numbered as they first allocate, and so alike in every profile of a run.
        const profile::Site* then =
            alive != nullptr && index < alive->sites.size() ? &alive->sites[index] : nullptr;
        Row row{shown_->sites[index]};
        static_cast<profile::Fates&>(row) = withLiveOf(row, then);
        row.example = then ? then->example : std::nullopt;
        if (kind_ == Kind::Sites || row.grownBytes() != 0)
            rows_.push_back(row);
    }
}

bool PopulationModel::isBefore(const Row& a, const Row& b) const {
    const Row& less = sortOrder_ == Qt::AscendingOrder ? a : b;
    const Row& more = sortOrder_ == Qt::AscendingOrder ? b : a;
    if (sortColumn_ >= wordColumns())
        return columns_[sortColumn_].amount(less) < columns_[sortColumn_].amount(more);
    if (sortColumn_ == wordColumns() - 1)
        return less.typeName.compare(more.typeName, Qt::CaseInsensitive) < 0;
    return less.place < more.place;
}

void PopulationModel::sort(int column, Qt::SortOrder order) {
    if (column < 0 || column >= columnCount())
        return;
    Q_EMIT layoutAboutToBeChanged();
    sortColumn_ = column;
    sortOrder_ = order;
    const std::vector<int> before = order_;
    std::ranges::stable_sort(order_, [this](int a, int b) { return isBefore(rows_[a], rows_[b]); });
    for (const QModelIndex& held : persistentIndexList()) {
        const auto row = std::ranges::find(order_, before[held.row()]) - order_.begin();
        changePersistentIndex(held, index(static_cast<int>(row), held.column()));
    }
    Q_EMIT layoutChanged();
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

Subject PopulationModel::subjectOf(const QModelIndex& index) const {
    const Row& row = rows_[order_[index.row()]];
    if (kind_ == Kind::Types)
        return {row.example ? birthplaceOf(*shown_, *row.example) : std::nullopt, row.example};
    return {row.place.line > 0 ? std::optional{row.place} : std::nullopt, row.example};
}

QModelIndex PopulationModel::find(profile::SourceLine place) const {
    const auto found = std::ranges::find(order_, place, [this](int row) { return rows_[row].place; });
    return index(static_cast<int>(found - order_.begin()), 0);
}

QModelIndex PopulationModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column) : QModelIndex{};
}

int PopulationModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int PopulationModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant PopulationModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = rows_[order_[index.row()]];
    const Column& column = columns_[index.column()];
    if (role == Qt::DisplayRole)
        return column.amount && column.amount(row) == 0 ? "–" : column.text(row);
    if (role == Qt::ToolTipRole)
        return plainTooltip(column.detail(row));
    if (role == Qt::TextAlignmentRole)
        return alignmentOfCell(!column.amount);
    if (role == ShareRole && column.amount)
        return static_cast<double>(column.amount(row)) / static_cast<double>(greatest_[index.column()]);
    return role == FateRole ? static_cast<int>(column.fate) : QVariant{};
}

QVariant PopulationModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOfCell(section < wordColumns());
    if (role == Qt::InitialSortOrderRole)
        return section < wordColumns() ? Qt::AscendingOrder : Qt::DescendingOrder;
    if (role == Qt::ToolTipRole)
        return plainTooltip(columns_[section].help);
    const QString arrow = sortOrder_ == Qt::AscendingOrder ? "↑" : "↓";
    return role == Qt::DisplayRole ? columns_[section].title + (section == sortColumn_ ? arrow : "")
                                   : QVariant{};
}

void RetainerModel::show(const Profile& /*whole*/, const Profile& alive) {
    beginResetModel();
    alive_ = alive;
    endResetModel();
}

const profile::Retainer& RetainerModel::retainerAt(const QModelIndex& index) const {
    return alive_->heap.retainers[index.isValid() ? index.internalId() : 0];
}

Subject RetainerModel::subjectOf(const QModelIndex& index) const {
    const profile::ObjectIndex example = retainerAt(index).example;
    return {birthplaceOf(*alive_, example), example};
}

QModelIndex RetainerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, retainerAt(parent).children[row])
                                         : QModelIndex{};
}

QModelIndex RetainerModel::parent(const QModelIndex& child) const {
    const std::uint32_t parent = child.isValid() ? retainerAt(child).parent : 0;
    if (parent == 0)
        return {};
    const auto& retainers = alive_->heap.retainers;
    const std::vector<std::uint32_t>& siblings = retainers[retainers[parent].parent].children;
    return createIndex(static_cast<int>(std::ranges::find(siblings, parent) - siblings.begin()), 0, parent);
}

int RetainerModel::rowCount(const QModelIndex& parent) const {
    const bool isEmpty = !alive_ || alive_->heap.retainers.empty() || parent.column() > 0;
    return isEmpty ? 0 : static_cast<int>(retainerAt(parent).children.size());
}

QVariant RetainerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const profile::Retainer& retainer = retainerAt(index);
    const bool isRoot = retainer.own.objects == 0;
    if (role == Qt::DisplayRole)
        return std::array{textOf(retainer.name), isRoot ? "" : countText(retainer.own.objects),
                          isRoot ? "" : textOf(retainer.own.bytes), textOf(retainer.retained.bytes)}
            .at(index.column());
    if (role == Qt::ToolTipRole)
        return plainTooltip(textOf(retainer.name) + " alone keeps alive " + amountText(retainer.retained) +
                            '.');
    if (role == Qt::TextAlignmentRole)
        return alignmentOfCell(index.column() == NameColumn);
    if (role == ShareRole && index.column() == RetainedColumn)
        return static_cast<double>(retainer.retained.bytes.count()) /
               std::max(1.0, static_cast<double>(retainerAt({}).retained.bytes.count()));
    return role == FateRole ? static_cast<int>(liveFate) : QVariant{};
}

QVariant RetainerModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOfCell(section == NameColumn);
    if (role == Qt::ToolTipRole)
        return std::array{"A root, and under each row what only that keeps alive.", "How many there are.",
                          "Their own size.", retainedHelp}
            .at(section);
    return role == Qt::DisplayRole ? std::array{"Retainer", "Objects", "Own size", "Retained"}.at(section)
                                   : QVariant{};
}

}  // namespace gclab::ui
