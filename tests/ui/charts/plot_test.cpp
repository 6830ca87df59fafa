#include "ui/charts/plot.h"

#include <QStringList>

#include "tests/ui/offscreen_test.h"
#include "ui/charts/wording.h"

namespace gclab::ui {
namespace {

QString tickLabelsOf(const PlotAxis& axis) {
    QStringList labels;
    for (const Tick& tick : axis.ticks)
        labels << tick.label;
    return labels.join('|');
}

TEST(PlotAxes, LinearOnesEndOnRoundValuesOfTheirUnit) {
    EXPECT_EQ(tickLabelsOf(PlotAxis{Quantity::Size, 0, 5.3 * 0x1p20}.rounded(4)), "0|2 MiB|4 MiB|6 MiB");
    EXPECT_EQ(tickLabelsOf(PlotAxis{Quantity::Share, 0, 1}.rounded(2)), "0|50%|100%");
    EXPECT_EQ(tickLabelsOf(PlotAxis{Quantity::Pauses, 0, 2}.rounded(7)), "0|1 pause|2 pauses");
}

TEST(PlotAxes, LongTimesCountInSixties) {
    const auto labelsOfSeconds = [](double from, double to) {
        return tickLabelsOf(PlotAxis{Quantity::Time, from * 1e12, to * 1e12}.ticked(4));
    };
    EXPECT_EQ(labelsOfSeconds(0, 200), "0|50 s|100 s|150 s|200 s");
    EXPECT_EQ(labelsOfSeconds(0, 3000), "0|15 min|30 min|45 min");
    EXPECT_EQ(labelsOfSeconds(0, 80'000), "0|6 h|12 h|18 h");
    EXPECT_EQ(labelsOfSeconds(9000, 9100), "2:30:00|2:30:30|2:31:00|2:31:30");
    EXPECT_EQ(labelsOfSeconds(9000, 9001.2), "2:30:00.0|2:30:00.5|2:30:01.0");
    EXPECT_EQ(textOf(ModelTime{std::chrono::seconds{3599}}), "59 min 59 s");
    EXPECT_EQ(textOf(ModelTime{std::chrono::seconds{7199}}), "2 h");
}

TEST(PlotAxes, LogOnesGoByPowersEachWithItsOwnUnit) {
    EXPECT_EQ(tickLabelsOf(PlotAxis{Quantity::Time, 3e7, 4e9, true}.rounded(4)), "10 µs|100 µs|1 ms|10 ms");
    EXPECT_EQ(tickLabelsOf(PlotAxis{Quantity::Size, 300, 4000, true}.rounded(2)), "256 B|1 KiB|4 KiB");
    EXPECT_EQ(tickLabelsOf(PlotAxis{Quantity::Time, 2.9e9, 4.1e9, true}.ticked(3)), "3 ms|3.5 ms|4 ms");
    EXPECT_EQ(tickLabelsOf(PlotAxis{Quantity::Time, 11e9, 8e11, true}.ticked(2.7)), "20 ms|100 ms|500 ms");
}

TEST(PlotAxes, ValuesBeyondTheEndsStayOnThem) {
    const Plot plot{{10, 20, 100, 50}, {.from = 1, .to = 100, .log = true}, {.to = 10}};
    EXPECT_EQ(plot.at(10, 5), QPointF(60, 45));
    EXPECT_EQ(plot.at(0, -1), QPointF(10, 70));
    EXPECT_EQ(plot.at(1e9, 1e9), QPointF(110, 20));
}

}  // namespace
}  // namespace gclab::ui
