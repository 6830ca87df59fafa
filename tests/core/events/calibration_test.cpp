#include "core/events/calibration.h"

#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

namespace gclab {
namespace {

using namespace std::chrono_literals;

TEST(CostText, TheShippedTablesCoverEveryUnitAndSurviveBeingWritten) {
    for (const CostTable& costs : shippedCosts().values)
        for (const Work work : everyWork())
            EXPECT_GE(costs[work], lowestCost) << infoOf(work).name;
    EXPECT_EQ(parseCosts(formatCosts(shippedCosts()), {}), shippedCosts());
}

TEST(CostText, ChangesOnlyWhatItGives) {
    CostTables expected = shippedCosts();
    expected[CostTableId::G1][Work::Node] = lowestCost;
    expected[CostTableId::Mono][Work::Node] = 10us;
    expected[CostTableId::G1][Work::Pause] = 10ms;
    expected[CostTableId::Mono][Work::Pause] = ModelTime{2'500};
    EXPECT_EQ(
        parseCosts("# mine\n\nunit\tg1 mono\r\n  pause 1e7 2.5 # a remark\nnode 0.001 10000", shippedCosts()),
        expected);
}

TEST(CostText, NamesTheLineAndTheMistake) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "line 1: there are no costs"},
        {"unit mono\n# none\n", "line 2: there are no costs"},
        {"node 1 2 3", "line 1: expected a heading such as 'unit mono serial g1'"},
        {"unit,mono\nnode,1", "with spaces or tabs between the words, but found 'unit,mono'"},
        {"unit", "line 1: expected a heading"},
        {"unit seriall", "there is no table 'seriall'. Did you mean 'serial'?"},
        {"unit g1 g1", "the table 'g1' is given twice"},
        {"unit g1\n\nobject-coped 1",
         "line 3: there is no unit 'object-coped'. Did you mean 'object-copied'?"},
        {"unit g1\nnode 1\nnode 2", "line 3: the unit 'node' is given twice"},
        {"unit g1 mono\nnode 1", "which is 2, but has 1"},
        {"unit g1\nnode 1 ns", "which is 1, but has 2"},
        {"unit g1\nnode 0,5",
         "'node' cannot cost '0,5': a cost is a number of nanoseconds, from 0.001 to 10000."},
        {"unit g1\nnode 0.0009", "cannot cost '0.0009'"},
        {"unit g1\nnode 10000.1", "cannot cost '10000.1'"},
        {"unit g1\nnode -1", "cannot cost '-1'"},
        {"unit g1\nnode nan", "cannot cost 'nan'"},
        {"unit g1\nnode 1e999", "cannot cost '1e999'"}};
    for (const auto& [text, message] : mistakes)
        EXPECT_THAT([&text = text] { parseCosts(text, {}); },
                    testing::ThrowsMessage<CostTextError>(testing::HasSubstr(message)))
            << text;
}

}  // namespace
}  // namespace gclab
