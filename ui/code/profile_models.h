#pragma once

#include <QAbstractItemModel>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/profile/memory_profile.h"

namespace gclab::ui {

/// What a row of the Code page's tables stands for.
struct Subject {
    /// As it was in the run.
    std::optional<profile::SourceLine> place;
    /// One of its objects in the heap that is being examined, if any is alive.
    std::optional<profile::ObjectIndex> example;
};

/// Rows whose first cell is a name, and whose figures have bars behind them.
class ProfileModel : public QAbstractItemModel {
public:
    enum Role {
        /// A bar's length, from 0 to 1.
        ShareRole = Qt::UserRole,
        /// The index in `fateColumns` of a bar's colour.
        FateRole
    };
    using Profile = std::shared_ptr<const profile::MemoryProfile>;

    /// Either may be null.
    virtual void show(const Profile& whole, const Profile& alive) = 0;
    virtual Subject subjectOf(const QModelIndex& index) const = 0;
    /// How many columns, from the left, are words.
    virtual int wordColumns() const { return 1; }
};

/// Sites or types, which sort by any column.
class PopulationModel : public ProfileModel {
public:
    enum class Kind { Sites, Types, Growth };

    explicit PopulationModel(Kind kind);

    void show(const Profile& whole, const Profile& alive) override;
    Subject subjectOf(const QModelIndex& index) const override;
    int wordColumns() const override { return kind_ == Kind::Types ? 1 : 2; }
    /// The first row of that line. Invalid if it has none.
    QModelIndex find(profile::SourceLine place) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& /*child*/) const override { return {}; }
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Row : profile::Site {
        QString typeName;
    };
    struct Column {
        QString title;
        QString help;
        std::size_t fate = 0;
        std::function<std::int64_t(const Row&)> amount;
        std::function<QString(const Row&)> text;
        std::function<QString(const Row&)> detail;
    };

    static Column amountColumn(const QString& title, const QString& help, std::size_t fate,
                               Allocated profile::Fates::*figure);
    std::vector<Column> columnsOfKind() const;
    void fill(const profile::MemoryProfile* alive);
    bool isBefore(const Row& a, const Row& b) const;

    Kind kind_;
    std::vector<Column> columns_;
    Profile shown_;
    std::vector<Row> rows_;
    /// The rows in the order that they are shown.
    std::vector<int> order_;
    /// The longest bar.
    std::vector<std::int64_t> greatest_;
    int sortColumn_ = 0;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

/// The dominator tree, with siblings of a kind taken together.
class RetainerModel : public ProfileModel {
public:
    void show(const Profile& whole, const Profile& alive) override;
    Subject subjectOf(const QModelIndex& index) const override;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Column { NameColumn, ObjectsColumn, OwnColumn, RetainedColumn, ColumnCount };

    /// An invalid index stands for the whole heap.
    const profile::Retainer& retainerAt(const QModelIndex& index) const;

    Profile alive_;
};

/// Where an object was allocated. None for a root, or for the runtime's own.
std::optional<profile::SourceLine> birthplaceOf(const profile::MemoryProfile& alive,
                                                profile::ObjectIndex object);

}  // namespace gclab::ui
