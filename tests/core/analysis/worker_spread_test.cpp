#include "core/analysis/worker_spread.h"

#include <gtest/gtest.h>

namespace gclab {
namespace {

using namespace std::chrono_literals;

TEST(WorkerSpread, IsOfEveryWorkerEvenAnIdleOne) {
    EXPECT_EQ(spreadOf({.workers = {{4us, 40}, {0us, 0}, {2us, 20}}}),
              (WorkerSpread{0us, 2us, 4us, 6us, 60}));
    EXPECT_EQ(spreadOf({}), WorkerSpread{});
}

}  // namespace
}  // namespace gclab
