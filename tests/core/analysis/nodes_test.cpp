#include <string>

#include <gtest/gtest.h>

#include "core/analysis/node_watch.h"
#include "core/analysis/syntax_tree.h"

namespace gclab {
namespace {

using Counts = std::vector<std::uint64_t>;

/// The nodes of "f(6 + 7); g();", each made after those within it.
RunDescription twoMethods() {
    constexpr NodeTags statement{{true, false, false}};
    constexpr NodeTags call{{false, true, false}};
    return {.methods = {"", "A", "B"},
            .nodes = {{.begin = 2, .end = 3, .method = 1},
                      {.begin = 6, .end = 7, .method = 1},
                      {.begin = 2, .end = 7, .method = 1},
                      {.begin = 0, .end = 8, .tags = call, .method = 1},
                      {.begin = 0, .end = 9, .tags = statement, .method = 1},
                      {.begin = 10, .end = 13, .tags = call, .method = 2},
                      {.begin = 10, .end = 13, .tags = statement, .method = 2}}};
}

std::string outlineOf(const SyntaxTree& tree, std::size_t item = SyntaxTree::root) {
    const std::optional<std::size_t> node = tree[item].node;
    std::string text = node ? std::to_string(*node) : "m" + std::to_string(tree[item].method);
    for (const std::size_t child : tree[item].children)
        text += '(' + outlineOf(tree, child) + ')';
    return text;
}

TEST(SyntaxTree, NestsByTheSpansUnderTheMethods) {
    const SyntaxTree tree{twoMethods(), std::nullopt};
    EXPECT_EQ(outlineOf(tree), "m0(m1(4(3(2(0)(1)))))(m2(6(5)))");
    EXPECT_EQ(tree.countsFrom(Counts{1, 2, 3, 4, 5, 6, 7}), (Counts{0, 15, 5, 4, 3, 1, 2, 13, 7, 6}));
}

TEST(SyntaxTree, WithATagHoldsOnlyItsNodes) {
    EXPECT_EQ(outlineOf({twoMethods(), NodeTag::Call}), "m0(m1(3))(m2(5))");
    EXPECT_EQ(outlineOf({twoMethods(), NodeTag::Allocation}), "m0");
}

TEST(NodeWatch, CountsFromTheStartWhileEnabledAndFiltersWithoutForgetting) {
    const auto run = std::make_shared<Timeline>();
    run->on(RunStarted{std::make_shared<RunDescription>(twoMethods())});
    const auto reach = [&](std::uint64_t count) {
        run->on(ProgressSeen{std::make_shared<Snapshot>(Snapshot{.nodeCounts = Counts(7, count)})});
    };
    reach(5);
    NodeWatch watch{run};
    watch.setEnabled(false);
    reach(50);
    watch.setEnabled(true);
    reach(52);
    watch.setTag(NodeTag::Call);
    EXPECT_EQ(watch.counts(), (Counts{0, 0, 0, 7, 0, 7, 0}));
    watch.setTag(std::nullopt);
    EXPECT_EQ(watch.counts(), Counts(7, 7));
    watch.reset();
    reach(53);
    EXPECT_EQ(watch.counts(), Counts(7, 1));
}

}  // namespace
}  // namespace gclab
