#pragma once

#include <QRectF>
#include <compare>
#include <span>
#include <vector>

#include "ui/scenes/survey.h"

namespace gclab::ui {

struct GridCell {
    int column = 0;
    int row = 0;
    auto operator<=>(const GridCell&) const = default;
};

/// Gives each tenant a cell that no other has while it lives. Lists run along a row and turn at its end, and
/// trees spread from left to right. There must be a cell for each of the most tenants that live at once, and
/// the tenants must be in order of birth.
std::vector<GridCell> assignCells(std::span<const Tenant> tenants, int columns, int rows);

/// What the graph's records must hold. Widths are in characters.
struct RecordNeeds {
    std::size_t count = 0;
    std::size_t fields = 0;
    std::size_t nameWidth = 0;
    std::size_t fieldWidth = 0;
};

/// Records on a grid, with gutters between them for the arrows.
struct GraphLayout {
    enum class Detail { Fields, Names, Numbers };

    /// With as much detail as fits in `room`.
    GraphLayout(std::span<const Tenant> tenants, const RecordNeeds& needs, const QRectF& room, double em);

    /// Of the tallest record.
    QRectF placeOf(GridCell cell) const;

    Detail detail = Detail::Fields;
    /// Of the text, in ems.
    double scale = 1;
    std::size_t fieldRows = 0;
    double titleHeight = 0;
    double fieldHeight = 0;
    QSizeF record;
    QSizeF gap;
    QPointF origin;
    /// One for each tenant.
    std::vector<GridCell> cells;
};

}  // namespace gclab::ui
