#include "core/tuning/prediction/log_model.h"

#include <chrono>
#include <cmath>

#include <gmock/gmock.h>

#include "tests/core/tuning/prediction/logged_service.h"

namespace gclab {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

void asItIs(RunDescription& /*run*/, Pause& /*pause*/) {}

/// What -Xlog:gc leaves: totals, in whole MiB.
void toTotals(RunDescription& run, Pause& pause) {
    run.log->holds[LogData::Spaces] = run.log->holds[LogData::Ages] = false;
    for (HeapUsage* usage : {&pause.before, &pause.after})
        *usage = {{{1_MiB * (totalUsed(*usage) / 1_MiB), 0_B}}};
    pause.survivorsByAge = {};
    pause.figures[Figure::TenuringThreshold] = 0;
}

double factorBetween(double one, double other) {
    return std::exp(std::abs(std::log(one / other)));
}

void expectToForesee(const LogModel& model, const Variation& settings, double countFactor, double totalFactor,
                     Variation work = {}) {
    SCOPED_TRACE(describe(settings));
    const Timeline predicted = predictionOf(model, settings);
    const Outlook ours = outlookOf(predicted);
    work.insert(work.end(), settings.begin(), settings.end());
    const Outlook truth = outlookOf(simulatedService(work));
    EXPECT_LT(factorBetween(static_cast<double>(ours.pauses), static_cast<double>(truth.pauses)),
              countFactor);
    EXPECT_LT(factorBetween(toMilliseconds(ours.pauseTotal), toMilliseconds(truth.pauseTotal)), totalFactor);
    const PredictedRange& range = predicted.description().prediction.value();
    EXPECT_LE(range.hopeful.pauseTotal, truth.pauseTotal);
    EXPECT_GE(range.cautious.pauseTotal, truth.pauseTotal);
}

TEST(LogModel, ReplaysTheLoggedRun) {
    ASSERT_GT(serialLog().pauses().totals().byReach[Reach::Full], 0);
    ASSERT_GT(g1Log().pauses().totals().byReach[Reach::Marking], 0);
    const LogModel serial{serialLog()};
    EXPECT_EQ(serial.replay().logged, outlookOf(serialLog()));
    EXPECT_THAT(serial.replay().text(), HasSubstr("matches well"));
    EXPECT_LT(LogModel{g1Log()}.replay().error(), 0.3);
}

TEST(LogModel, ForeseesSerialAtOtherSizes) {
    const LogModel model{serialLog()};
    expectToForesee(model, {{"collector", "serial"}, {"heap", "12m"}, {"young", "1m"}}, 1.05, 1.3);
    expectToForesee(model, {{"collector", "serial"}, {"heap", "32m"}, {"young", "10m"}}, 1.1, 1.5);
}

TEST(LogModel, ForeseesG1AtOtherSizes) {
    const LogModel model{g1Log()};
    expectToForesee(model, {{"collector", "g1"}, {"heap", "64m"}}, 1.15, 1.5, {longerService});
    expectToForesee(model, {{"collector", "g1"}, {"heap", "96m"}, {"young", "12m"}}, 1.15, 1.5,
                    {longerService});
}

TEST(LogModel, FindsTheSettingsThatALogDoesNotTell) {
    const auto found = [](const Timeline& run, const auto& change) {
        return describe(LogModel{asLog(run, change)}.request().workload.settings);
    };
    EXPECT_EQ(found(serialLog(), asItIs), "collector=serial, heap=12 MiB, young=2 MiB");
    EXPECT_EQ(found(g1Log(), asItIs), "collector=g1, heap=32 MiB");
    const Timeline byRatio =
        simulatedService({{"collector", "serial"}, {"heap", "24m"}, {"survivor-ratio", "3"}});
    EXPECT_EQ(found(byRatio, asItIs), "collector=serial, heap=24 MiB, survivor-ratio=3");
    const Timeline fixed = simulatedService({{"collector", "g1"}, {"heap", "32m"}, {"young", "6m"}});
    EXPECT_EQ(found(fixed, asItIs), "collector=g1, heap=32 MiB, young=6 MiB");
}

TEST(LogModel, OffersOnlyWhatItCanVaryWithTheLoggedValues) {
    const LogModel model{serialLog()};
    EXPECT_EQ(Settings{model.parameters()}.text("young"), "2 MiB");
    EXPECT_FALSE(Settings{model.parameters()}.has("roots"));
    EXPECT_THAT(
        [&] {
            predictionOf(model, {{"collector", "g1"}});
        },
        ThrowsMessage<SettingError>(HasSubstr("The log is of serial")));
    EXPECT_THAT(
        [&] {
            predictionOf(model, {{"pretenure", "1m"}});
        },
        ThrowsMessage<SettingError>(HasSubstr("'pretenure'")));
    EXPECT_EQ(predictionOf(model, {{"heap", "200g"}}).pauses().totals().byReach[Reach::Full], 0);
}

TEST(LogModel, WidensTheRangeForALogOfTotalsOrWithNoStart) {
    const auto widthFrom = [](const Timeline& log) {
        const LogModel model{log};
        EXPECT_LT(model.replay().error(), 0.35);
        const PredictedRange range = *predictionOf(model, {{"young", "4m"}}).description().prediction;
        return toMilliseconds(range.cautious.pauseTotal) / toMilliseconds(range.hopeful.pauseTotal);
    };
    const Timeline plain = asLog(serialLog(), toTotals);
    EXPECT_GT(widthFrom(plain), widthFrom(serialLog()));
    EXPECT_LT(widthFrom(asLog(serialLog(), asItIs, 30)), 3);
    EXPECT_THAT(predictionOf(LogModel{plain}, {}).description().prediction->cautions,
                Contains(HasSubstr("gc+age=trace")));
}

TEST(LogModel, RefusesWhatSupportsNoAnswerAndSaysWhatToLog) {
    const auto refuses = [](const char* why, const char* next) {
        return ThrowsMessage<PredictionRefused>(AllOf(HasSubstr(why), HasSubstr(next)));
    };
    const auto ofZgc = [](RunDescription& run, Pause&) { run.collector = "zgc"; };
    EXPECT_THAT([&] { LogModel{asLog(g1Log(), ofZgc)}.replay(); }, refuses("of zgc", "-XX:+UseG1GC"));
    EXPECT_THAT([] { LogModel{asLog(serialLog(), asItIs, serialLog().pauses().count() - 2)}.replay(); },
                refuses("too short", "longer run"));
    EXPECT_THAT([] { LogModel{predictionOf(LogModel{serialLog()}, {})}.replay(); },
                refuses("itself a prediction", "the log"));
}

TEST(LogModel, CautionsWhereTheLogTellsLittle) {
    const auto cautions = [](const Timeline& log, const Variation& settings) {
        return predictionOf(LogModel{log}, settings).description().prediction->cautions;
    };
    EXPECT_THAT(cautions(serialLog(), {{"young", "3m"}}), testing::IsEmpty());
    EXPECT_THAT(cautions(serialLog(), {{"heap", "64m"}, {"young", "24m"}}),
                Contains(HasSubstr("times larger")));
    EXPECT_THAT(cautions(simulatedService({{"collector", "g1"}, {"heap", "64m"}}), {}),
                AllOf(Contains(HasSubstr("no old collection")), Contains(HasSubstr("has only"))));
}

TEST(LogModel, RunsOutOfMemoryWhereTheLiveDataDoesNotFit) {
    const Timeline predicted = predictionOf(LogModel{g1Log()}, {{"heap", "5m"}});
    EXPECT_EQ(predicted.ending()->outcome, Outcome::OutOfMemory);
    EXPECT_THAT(predicted.ending()->message, HasSubstr("would not hold the live data"));
}

TEST(LogModel, KeepsCollectionsThatNoHeapWouldPrevent) {
    const auto demanded = [](RunDescription& run, Pause& pause) {
        run.terms.causes.at(1).name = "System.gc()";
        pause.cause = pause.reach == Reach::Full ? 1 : 0;
    };
    const Timeline predicted = predictionOf(LogModel{asLog(serialLog(), demanded)}, {{"heap", "1g"}});
    EXPECT_EQ(outlookOf(predicted).fullCollections, outlookOf(serialLog()).fullCollections);
    EXPECT_THAT(predicted.description().prediction->cautions, Contains(HasSubstr("DisableExplicitGC")));
}

TEST(LogModel, TakesTheTimeOfADemandedCollectionFromItsOwnLines) {
    // The first full collection is asked for, and those that the heap forces are far slower.
    ModelTime logged{};
    const auto firstDemanded = [&logged](RunDescription& run, Pause& pause) {
        run.terms.causes.at(1).name = "System.gc()";
        pause.cause = 0;
        if (pause.reach == Reach::Full && logged == ModelTime{}) {
            pause.cause = 1;
            logged = pause.duration;
        } else {
            pause.duration = pause.reach == Reach::Full ? pause.duration * 4 : pause.duration / 100;
        }
    };
    const Timeline run =
        simulatedService({{"collector", "serial"}, {"heap", "12m"}, {"young", "2m"}, longerService});
    ASSERT_GT(run.pauses().totals().byReach[Reach::Full], 2);
    const Timeline predicted =
        predictionOf(LogModel{asLog(run, firstDemanded)}, {{"heap", "256m"}, {"young", "2m"}});
    const PredictedRange& range = predicted.description().prediction.value();
    EXPECT_LT(factorBetween(toMilliseconds(outlookOf(predicted).longest), toMilliseconds(logged)), 1.3);
    EXPECT_EQ(range.hopeful.fullCollections, 1U);
}

TEST(LogModel, ADemandedCollectionThatTookNoTimeIsPredictedToTakeNone) {
    const auto instant = [](RunDescription& run, Pause& pause) {
        run.terms.causes.at(1).name = "System.gc()";
        pause.cause = pause.reach == Reach::Full ? 1 : 0;
        if (pause.reach == Reach::Full)
            pause.duration = {};
    };
    const Timeline log = asLog(serialLog(), instant);
    const Timeline predicted = predictionOf(LogModel{log}, {{"heap", "256m"}, {"young", "2m"}});
    EXPECT_LT(factorBetween(toMilliseconds(outlookOf(predicted).pauseTotal),
                            toMilliseconds(outlookOf(log).pauseTotal)),
              1.5);
}

TEST(LogModel, SamplesALongLogAndScalesTheResult) {
    constexpr std::int64_t rounds = 800;
    const PauseRecord& once = serialLog().pauses();
    Timeline log;
    log.on(RunStarted{std::make_shared<RunDescription>(serialLog().description())});
    for (std::int64_t round = 0; round < rounds; ++round) {
        for (std::uint64_t index = 10; index < once.count(); ++index) {
            Pause pause = once.at(index);
            pause.start += serialLog().elapsed() * round;
            log.on(PauseEnded{.pause = pause});
        }
    }
    const LogModel model{log};
    EXPECT_LT(model.replay().error(), 0.2);
    const Timeline predicted = predictionOf(model, {{"heap", "16m"}, {"young", "4m"}});
    EXPECT_LT(factorBetween(2 * static_cast<double>(predicted.pauses().count()),
                            static_cast<double>(log.pauses().count())),
              1.05);
    EXPECT_THAT(predicted.description().prediction->cautions, Contains(HasSubstr("scaled up")));
    EXPECT_THAT(
        [&] {
            predictionOf(model, {{"young", "192k"}});
        },
        ThrowsMessage<SettingError>(HasSubstr("too far")));
}

TEST(LogModel, KeepsTheLengthOfALogOfWeeks) {
    const std::int64_t stretch = std::chrono::days{45} / serialLog().elapsed();
    const Timeline log = asLog(serialLog(), [&](RunDescription&, Pause& pause) { pause.start *= stretch; });
    ASSERT_GT(log.elapsed(), std::chrono::days{35});
    const Timeline predicted = predictionOf(LogModel{log}, {{"young", "3m"}});
    EXPECT_LT(factorBetween(toMilliseconds(predicted.elapsed()), toMilliseconds(log.elapsed())), 1.05);
}

TEST(LogModel, SetsASecondLogBesideItsPrediction) {
    const LogModel model{serialLog()};
    const Variation bigger{{"collector", "serial"}, {"heap", "24m"}, {"young", "4m"}};
    const Verification same = verify(model, simulatedService(bigger));
    EXPECT_EQ(describe(same.request.settings), "collector=serial, heap=24 MiB, young=4 MiB");
    EXPECT_EQ(same.note, "");
    EXPECT_TRUE(figureRowsOf(same.predicted, same.actual).front().actualIsInRange);

    Variation longer = bigger;
    longer.push_back({"requests", "100000"});
    const Verification scaled = verify(model, simulatedService(longer));
    EXPECT_THAT(scaled.note, HasSubstr("scaled to the same work"));
    EXPECT_NEAR(scaled.actual.pauses, same.actual.pauses, 1);
    EXPECT_THROW(verify(model, g1Log()), SettingError);
}

}  // namespace
}  // namespace gclab
