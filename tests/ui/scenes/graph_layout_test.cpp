#include "ui/scenes/graph_layout.h"

#include <random>

#include <gmock/gmock.h>

#include "ui/scenes/arrow_router.h"

namespace gclab::ui {
namespace {

std::vector<Tenant> chainOf(std::size_t length) {
    std::vector<Tenant> tenants(length);
    for (std::size_t index = 0; index + 1 < length; ++index)
        tenants[index].ties = {{index + 1, 1}};
    return tenants;
}

TEST(GraphLayout, AListRunsAlongARowAndTurnsAtItsEnd) {
    EXPECT_EQ(assignCells(chainOf(7), 3, 3),
              (std::vector<GridCell>{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}, {0, 2}}));
}

TEST(GraphLayout, ATreeHasAColumnForEachLevel) {
    std::vector<Tenant> tree(7);
    for (std::size_t parent = 0; parent < 3; ++parent)
        tree[parent].ties = {{2 * parent + 1, 1}, {2 * parent + 2, 1}};
    std::vector<int> columns;
    for (const GridCell cell : assignCells(tree, 5, 4))
        columns.push_back(cell.column);
    EXPECT_THAT(columns, testing::ElementsAre(0, 1, 1, 2, 2, 2, 2));
}

TEST(GraphLayout, NoTwoThatLiveAtOnceShareACellEvenWithNoneToSpare) {
    std::mt19937 random{1};
    for (int round = 0; round < 20; ++round) {
        std::vector<Tenant> tenants;
        for (std::size_t birth = 0; birth < 100; ++birth)
            tenants.push_back({birth, birth + 6 + random() % 6, {{random() % 100, 1}}});
        const std::vector<GridCell> cells = assignCells(tenants, 4, 3);
        for (std::size_t one = 0; one < tenants.size(); ++one) {
            for (std::size_t other = one + 1; other < tenants.size() && other <= tenants[one].last; ++other)
                ASSERT_NE(cells[one], cells[other]) << one << " and " << other;
        }
    }
}

TEST(GraphLayout, ShowsLessOfEachObjectAsTheyGrowInNumber) {
    const QRectF room{0, 0, 760, 260};
    for (const auto& [count, detail] : {std::pair{12U, GraphLayout::Detail::Fields},
                                        {50U, GraphLayout::Detail::Names},
                                        {200U, GraphLayout::Detail::Numbers}}) {
        const GraphLayout layout{chainOf(count), {count, 2, 8, 8}, room, 13};
        EXPECT_EQ(layout.detail, detail) << count;
        for (const GridCell cell : layout.cells)
            EXPECT_TRUE(room.contains(layout.placeOf(cell))) << count;
    }
}

TEST(ArrowRouter, NoArrowCrossesARecord) {
    const GraphLayout layout{chainOf(18), {18, 2, 8, 8}, {0, 0, 620, 330}, 13};
    ArrowRouter router{layout, {layout.cells.begin(), layout.cells.end()}, 8};
    const auto crosses = [&](QPointF point) {
        return std::ranges::any_of(layout.cells, [&](GridCell cell) {
            return layout.placeOf(cell).adjusted(1, 1, -1, -1).contains(point);
        });
    };
    for (const GridCell from : layout.cells) {
        for (const GridCell to : layout.cells) {
            const QRectF target = layout.placeOf(to);
            const ArrowCourse course =
                router.route({from, layout.placeOf(from), layout.placeOf(from).bottom() - 8},
                             {to, target, target.top() + 8});
            ASSERT_TRUE(target.adjusted(-1, -1, 1, 1).contains(course.tip));
            for (int part = 0; part <= 25; ++part)
                ASSERT_FALSE(crosses(course.shaft.pointAtPercent(part / 25.0)))
                    << from.column << ',' << from.row << " to " << to.column << ',' << to.row;
        }
    }
}

}  // namespace
}  // namespace gclab::ui
