#include "ui/errand.h"

#include <latch>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

#include "tests/ui/window_test.h"

namespace gclab::ui {
namespace {

using Errands = OffscreenTest;

TEST_F(Errands, OnlyTheLatestJobHasItsSequel) {
    std::vector<int> heard;
    std::latch begun{1};
    Errand errand;
    const auto hear = [&](int number) { return [&heard, number] { heard.push_back(number); }; };
    errand.start([&](const std::stop_token& stop) {
        begun.count_down();
        while (!stop.stop_requested())
            std::this_thread::yield();
        return hear(0);
    });
    begun.wait();
    for (int number = 1; number <= 100; ++number)
        errand.start([&, number](const std::stop_token& /*stop*/) { return hear(number); });
    ASSERT_TRUE(eventually([&] { return !errand.busy(); }));
    EXPECT_THAT(heard, testing::ElementsAre(100));
}

}  // namespace
}  // namespace gclab::ui
