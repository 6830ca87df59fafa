#include "ui/run_worker.h"

#include <thread>

#include "tests/ui/window_test.h"

namespace gclab::ui {
namespace {

using namespace std::chrono_literals;

/// Takes batches, with the same allowance each time, until one has events.
RunWorker::Batch nextEvents(RunWorker& worker, ModelTime allowance) {
    for (;; std::this_thread::sleep_for(1ms)) {
        if (RunWorker::Batch batch = worker.take(allowance); !batch.events.empty() || batch.failure)
            return batch;
    }
}

TEST(RunWorker, WaitsWhileNobodyCollects) {
    RunWorker worker;
    worker.start({requestFor(endlessProgram).workload, {{"stress", "on"}}});
    nextEvents(worker, ModelTime::max());
    std::size_t most = 0;
    for (auto wait = 50ms; most < RunWorker::backlogLimit && wait < 20s; wait *= 2) {
        std::this_thread::sleep_for(wait);
        most = worker.take(ModelTime::max()).events.size();
    }
    EXPECT_EQ(most, RunWorker::backlogLimit);
}

TEST(RunWorker, DropsAllThatASupersededRunSays) {
    RunWorker worker;
    for (int round = 0; round < 10; ++round) {
        const std::string name = std::to_string(round);
        worker.start(requestFor("// @title " + name + "\n" + programWith("for (;;) Console.WriteLine();")));
        const Event first = nextEvents(worker, ModelTime::max()).events.at(0);
        ASSERT_TRUE(std::holds_alternative<RunStarted>(first));
        EXPECT_EQ(std::get<RunStarted>(first).description->title, name);
        std::this_thread::sleep_for(5ms);  // Lets events pile up. With none, the next round passes too.
    }
}

TEST(OpeningSpeed, StartsSlowlyAndTakesAboutAMinuteWhateverTheLength) {
    constexpr Seconds frame{0.016};
    for (const ModelTime length : {ModelTime{50ms}, ModelTime{1s}, ModelTime{10s}}) {
        EXPECT_EQ(openingSpeed(1s, length), openingSpeed(0s, std::nullopt));
        Seconds played{};
        for (ModelTime remaining = length; remaining > ModelTime{}; played += frame)
            remaining -= openingSpeed(played, remaining).allowance(frame);
        EXPECT_NEAR(played.count(), 60, 3);
    }
}

TEST(Speed, StepsFromSlowMotionToFlatOutAndBack) {
    const Speed realTime = Speed::near(1);
    EXPECT_EQ(realTime.allowance(2s), 2s);
    EXPECT_EQ(realTime.faster(), Speed::flatOut());
    EXPECT_EQ(Speed::flatOut().slower(), realTime);
    EXPECT_EQ(Speed{0}.slower().label(), "1/10000 ×");
}

}  // namespace
}  // namespace gclab::ui
