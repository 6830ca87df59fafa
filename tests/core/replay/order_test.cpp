#include <gmock/gmock.h>

#include "tests/core/replay/replaying.h"

namespace gclab {
namespace {

std::vector<int> orderReachedIn(const Replay& replay) {
    std::vector<int> order;
    for (const Step& step : replay.steps())
        if (step.action == Action::Marked || step.action == Action::Copied)
            order.push_back(static_cast<int>(step.object));
    return order;
}

// The static that is declared second is used first, and the inner call has a root of its own.
TEST(RulesOfOrder, ScaledDownCollectorsTakeTheRootsFromTopToBottom) {
    for (const std::string collector : {"sgen", "serial", "g1"}) {
        for (const std::string generation : {"0", ""}) {
            const std::string source = nodeProgram(
                "second = new Node { next = new Node() };\nfirst = new Node();\nNode a = new "
                "Node();\nInner();",
                "static Node first, second; static void Inner() { Node b = new Node(); GC.Collect(" +
                    generation + "); }");
            EXPECT_THAT(orderReachedIn(*replayFor(scenarioFor(source, collector))),
                        testing::ElementsAre(4, 5, 3, 1, 2))
                << collector << generation;
        }
    }
}

TEST(RulesOfOrder, FitAWorksheetForEveryCollectorThatFrees) {
    for (const CollectorInfo& collector : collectors()) {
        EXPECT_EQ(collector.rulesOfOrder.empty(), !collector.traits.freesMemory) << collector.name;
        EXPECT_LT(collector.rulesOfOrder.size(), 450) << collector.name;
    }
}

}  // namespace
}  // namespace gclab
