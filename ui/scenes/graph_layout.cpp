#include "ui/scenes/graph_layout.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <ranges>

#include "ui/scenes/sketch.h"

namespace gclab::ui {
namespace {

/// A tenant, and the one that it is placed beside.
struct Arrival {
    std::size_t tenant = 0;
    std::optional<std::size_t> parent;
};
using Family = std::vector<Arrival>;

/// Splits the tenants into trees, each in depth-first order, along the references that last longest.
std::vector<Family> familiesOf(std::span<const Tenant> tenants) {
    std::vector<int> heaviest(tenants.size());
    for (const Tenant& tenant : tenants) {
        for (const Tenant::Tie& tie : tenant.ties)
            heaviest[tie.to] = std::max(heaviest[tie.to], tie.weight);
    }
    // A tree is headed by what nothing points at, or else by what roots hold for longest.
    std::vector<std::size_t> heads(tenants.size());
    std::iota(heads.begin(), heads.end(), 0);
    std::ranges::stable_sort(heads, {}, [&](std::size_t each) {
        const Tenant& tenant = tenants[each];
        return std::pair{heaviest[each] > (tenant.ties.empty() ? 0 : tenant.rootWeight), -tenant.rootWeight};
    });

    std::vector<Family> families;
    std::vector<bool> taken(tenants.size());
    for (const std::size_t head : heads) {
        Family family;
        for (Family waiting{{head}}; !waiting.empty();) {
            const Arrival next = waiting.back();
            waiting.pop_back();
            if (taken[next.tenant])
                continue;
            taken[next.tenant] = true;
            family.push_back(next);
            const std::vector<Tenant::Tie>& ties = tenants[next.tenant].ties;
            const int own = ties.empty() ? 0 : std::ranges::max(ties, {}, &Tenant::Tie::weight).weight;
            for (const Tenant::Tie& tie : ties | std::views::reverse) {
                if (2 * tie.weight >= std::min(own, heaviest[tie.to]))
                    waiting.push_back({tie.to, next.tenant});
            }
        }
        if (!family.empty())
            families.push_back(std::move(family));
    }
    std::ranges::sort(families, {}, [](const Family& family) {
        return std::ranges::min(family, {}, &Arrival::tenant).tenant;
    });
    return families;
}

/// Hands out the cells one by one, each time the best that is free for the tenant's whole life.
class CellAssigner {
public:
    CellAssigner(std::span<const Tenant> tenants, int columns, int rows)
        : tenants_{tenants},
          columns_{columns},
          rows_{rows},
          leases_(static_cast<std::size_t>(columns) * rows),
          cells_(tenants.size()),
          headings_(tenants.size()) {}

    /// False if no cell is free for that long.
    bool place(const Arrival& arrival) {
        const Tenant& tenant = tenants_[arrival.tenant];
        const std::size_t parent = arrival.parent.value_or(0);
        const bool hasParent = arrival.parent && headings_[parent] != 0;
        std::optional<GridCell> best;
        double least = std::numeric_limits<double>::max();
        for (int index = 0; index < columns_ * rows_; ++index) {
            const GridCell cell{index % columns_, index / columns_};
            const double cost = hasParent ? costBeside(parent, cell) : cell.column + 0.3 * cell.row;
            if (cost < least && isFree(leases_[index], tenant)) {
                least = cost;
                best = cell;
            }
        }
        if (!best)
            return false;
        leases_[best->row * columns_ + best->column][tenant.first] = tenant.last;
        cells_[arrival.tenant] = *best;
        headings_[arrival.tenant] = hasParent ? headingFrom(parent, *best) : 1;
        return true;
    }

    const std::vector<GridCell>& cells() const { return cells_; }

private:
    /// From the first step to the last.
    using Leases = std::map<std::size_t, std::size_t>;

    static bool isFree(const Leases& leases, const Tenant& tenant) {
        const auto later = leases.upper_bound(tenant.last);
        return later == leases.begin() || std::prev(later)->second < tenant.first;
    }

    double costBeside(std::size_t parent, GridCell cell) const {
        const int ahead = (cell.column - cells_[parent].column) * headings_[parent];
        const int down = cell.row - cells_[parent].row;
        const double climb = down < 0 ? 0.1 - down : down;
        if (ahead == 1)
            return 0.3 * climb;
        if (ahead == 0)
            return 1 + 0.6 * climb;
        return 1.2 + 0.7 * std::abs(ahead) + 0.5 * climb;
    }

    int headingFrom(std::size_t parent, GridCell cell) const {
        if (cell.column != cells_[parent].column)
            return cell.column > cells_[parent].column ? 1 : -1;
        return cell.column == 0 ? 1 : -headings_[parent];
    }

    std::span<const Tenant> tenants_;
    int columns_;
    int rows_;
    std::vector<Leases> leases_;
    std::vector<GridCell> cells_;
    /// 1 where a list runs to the right, -1 where it runs back, and 0 until the tenant is placed.
    std::vector<int> headings_;
};

struct RecordStyle {
    GraphLayout::Detail detail = GraphLayout::Detail::Fields;
    std::size_t fields = 0;
    double scale = 1;
};

/// From the most telling to the smallest.
std::vector<RecordStyle> recordStyles() {
    using enum GraphLayout::Detail;
    std::vector<RecordStyle> styles{{Fields, 8, 1.8}, {Fields, 8, 1.6}, {Fields, 8, 1.4},  {Fields, 8, 1.2},
                                    {Fields, 8, 1.1}, {Fields, 8, 1},   {Fields, 6, 0.92}, {Fields, 4, 1},
                                    {Fields, 4, 0.9}, {Fields, 3, 0.9}, {Fields, 3, 0.8},  {Fields, 2, 0.8},
                                    {Names, 0, 1},    {Names, 0, 0.9},  {Names, 0, 0.8}};
    for (int shrunk = 0; shrunk < 20; ++shrunk)
        styles.push_back({Numbers, 0, std::pow(0.93, shrunk)});
    return styles;
}

void adopt(GraphLayout& layout, const RecordStyle& style, const RecordNeeds& needs, double em) {
    using enum GraphLayout::Detail;
    const double unit = em * style.scale;
    const double name = std::clamp(0.58 * static_cast<double>(needs.nameWidth) + 0.8, 4.0, 8.5);
    const double field = std::clamp(0.5 * static_cast<double>(needs.fieldWidth) + 1.4, 5.4, 9.0);
    layout.detail = style.detail;
    layout.scale = style.scale;
    layout.fieldRows = std::min(style.fields, needs.fields);
    layout.titleHeight = std::round(unit * (style.detail == Numbers ? 1.35 : 1.6));
    layout.fieldHeight = std::round(unit * 1.2);
    const double height = layout.titleHeight + static_cast<double>(layout.fieldRows) * layout.fieldHeight;
    if (style.detail == Numbers) {
        layout.record = {std::round(2.1 * unit), height};
        layout.gap = QSizeF{0.95, 0.7} * unit;
    } else {
        layout.record = {std::round(unit * (style.detail == Fields ? std::max(name, field) : name)), height};
        layout.gap = QSizeF{1.9, 1.35} * unit;
    }
}

}  // namespace

std::vector<GridCell> assignCells(std::span<const Tenant> tenants, int columns, int rows) {
    std::vector<Family> families = familiesOf(tenants);
    // When not all can start beside the roots, single objects choose last.
    if (std::ssize(families) > rows)
        std::ranges::stable_sort(families, {}, [](const Family& family) { return family.size() == 1; });
    Family arrivals;
    for (const Family& family : families)
        arrivals.insert(arrivals.end(), family.begin(), family.end());

    CellAssigner byFamily{tenants, columns, rows};
    if (std::ranges::all_of(arrivals, [&](const Arrival& arrival) { return byFamily.place(arrival); }))
        return byFamily.cells();

    // In order of birth there is always a cell. Each then settles beside an older neighbour.
    std::ranges::sort(arrivals, {}, &Arrival::tenant);
    CellAssigner byBirth{tenants, columns, rows};
    for (Arrival arrival : arrivals) {
        const std::vector<Tenant::Tie>& ties = tenants[arrival.tenant].ties;
        if (arrival.parent.value_or(arrival.tenant) >= arrival.tenant && !ties.empty())
            arrival.parent = ties.front().to;
        byBirth.place(arrival);
    }
    return byBirth.cells();
}

GraphLayout::GraphLayout(std::span<const Tenant> tenants, const RecordNeeds& needs, const QRectF& room,
                         double em) {
    const int count = static_cast<int>(needs.count);
    int columns = 1;
    int rows = 1;
    for (const RecordStyle& style : recordStyles()) {
        adopt(*this, style, needs, em);
        columns = std::max(1, static_cast<int>(room.width() / (record.width() + gap.width())));
        rows = static_cast<int>((room.height() - gap.height() / 2) / (record.height() + gap.height()));
        // Large records are not worth a tangle, so they must leave cells to spare, and not stand in one
        // column.
        if (style.scale > 1 && columns < std::min(count, 2))
            continue;
        if (columns * rows >= std::max(1.0, count * std::max(1.0, 1 + 3.5 * (style.scale - 1))))
            break;
    }
    cells = assignCells(tenants, columns, std::max({1, rows, (count + columns - 1) / columns}));

    // The gutters take up some of the room that is left.
    GridCell last;
    for (const GridCell cell : cells)
        last = {std::max(last.column, cell.column), std::max(last.row, cell.row)};
    gap = gap.expandedTo(QSizeF{room.width() / (last.column + 1) - record.width(),
                                (room.height() - (last.row + 1) * record.height()) / (last.row + 1.5)}
                             .boundedTo({gap.width() * 2.4, gap.height() * 2}));
    // So does the one beside the roots, which has most arrows.
    const QSizeF spare{room.width() - (last.column + 1) * (record.width() + gap.width()),
                       room.height() - (last.row + 1.5) * gap.height() - (last.row + 1) * record.height()};
    origin = room.topLeft() + QPointF{gap.width() * 0.3 + std::clamp(spare.width(), 0.0, 2.5 * em),
                                      gap.height() * 0.75 + std::clamp(spare.height() / 3, 0.0, em)};
}

QRectF GraphLayout::placeOf(GridCell cell) const {
    const QSizeF pitch = record + gap;
    return snapped({origin + QPointF{cell.column * pitch.width(), cell.row * pitch.height()}, record});
}

}  // namespace gclab::ui
