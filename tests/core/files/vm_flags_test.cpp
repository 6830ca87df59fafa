#include "core/files/vm_flags.h"

#include <gmock/gmock.h>

#include "core/collectors/catalogue.h"
#include "core/tuning/point.h"

namespace gclab {
namespace {

FlagsRead flagsFrom(std::string_view text, const std::string& current = "sgen") {
    return readVmFlags(text, collectorFor({.settings = {{"collector", current}}}));
}

std::vector<std::string> textsOf(const std::vector<Unmatched>& unmatched) {
    std::vector<std::string> texts(unmatched.size());
    std::ranges::transform(unmatched, texts.begin(), &Unmatched::text);
    return texts;
}

TEST(VmFlags, ReadsAJavaCommand) {
    const FlagsRead flags =
        flagsFrom("java -Xms64M -Xmx64m \\\n -Xmn8m -XX:+UseSerialGC -XX:MaxGCPauseMillis=5 -jar a.jar");
    EXPECT_EQ(describe(flags.settings), "collector=serial, heap=64 MiB, young=8 MiB");
    EXPECT_THAT(textsOf(flags.unmodelled), testing::ElementsAre("-XX:MaxGCPauseMillis=5", "-jar", "a.jar"));
}

TEST(VmFlags, MayBePartedByNoBreakSpaces) {
    EXPECT_EQ(describe(flagsFrom("-Xmx64m\u00a0-XX:+UseSerialGC").settings), "collector=serial, heap=64 MiB");
}

TEST(VmFlags, ReadsMonosParameters) {
    for (const char* text : {"nursery-size=8m,no-cementing,major=marksweep-conc",
                             "export MONO_GC_PARAMS=\"nursery-size=8m, no-cementing, major=marksweep-conc\"",
                             "mono --gc-params=nursery-size=8m,no-cementing,major=marksweep-conc"}) {
        const FlagsRead flags = flagsFrom(text, "g1");
        EXPECT_EQ(describe(flags.settings), "collector=sgen, young=8 MiB, cementing=off");
        EXPECT_THAT(textsOf(flags.unmodelled), testing::ElementsAre("major=marksweep-conc"));
    }
}

TEST(VmFlags, WithNoCollectorKeepsTheCurrentOneIfItFits) {
    EXPECT_EQ(describe(flagsFrom("-XX:MaxHeapSize=1g", "serial").settings), "collector=serial, heap=1 GiB");
    EXPECT_EQ(describe(flagsFrom("JAVA_OPTS='-Xms1g'").settings), "collector=g1, heap=1 GiB");
    EXPECT_EQ(flagsFrom("-XX:+UseZGC").unmodelled.size(), 1);
}

TEST(VmFlags, ForALogMayNotChooseACollectorThatHasNoModel) {
    const RunRequest logged{.workload = {.isLogged = true}};
    EXPECT_THROW(refuseOtherCollectorForLog(flagsFrom("-Xmx1g -XX:+UseZGC"), logged), SettingError);
    EXPECT_NO_THROW(refuseOtherCollectorForLog(flagsFrom("-XX:+UseZGC -XX:-UseZGC -XX:+UseG1GC"), logged));
    EXPECT_NO_THROW(refuseOtherCollectorForLog(flagsFrom("-XX:+UseZGC"), {}));
}

TEST(VmFlags, AHeapThatGrowsIsListed) {
    const FlagsRead flags = flagsFrom("-Xmx64m -Xms1m");
    EXPECT_EQ(describe(flags.settings), "collector=g1, heap=64 MiB");
    EXPECT_THAT(textsOf(flags.unmodelled), testing::ElementsAre("-Xms1m"));
    EXPECT_THAT(textsOf(flagsFrom("-Xms8m").unmodelled), testing::ElementsAre("-Xms8m"));
}

TEST(VmFlags, RefusesWrongValues) {
    for (const char* text : {"", " ,", "-Xmx", "-Xmxbig", "nursery-size=3m", "-XX:SurvivorRatio=0"})
        EXPECT_THROW(flagsFrom(text), SettingError) << text;
}

TEST(VmFlags, WritesAllThatTheModelAssumes) {
    EXPECT_EQ(writeVmFlags({}).text,
              "MONO_GC_PARAMS=major=marksweep,no-concurrent-sweep,max-heap-size=2g,nursery-size=4m");
    EXPECT_EQ(writeVmFlags({.settings = {{"collector", "g1"}, {"heap", "1.5g"}, {"young-min", "10"}}}).text,
              "-XX:+UseG1GC -Xms1536m -Xmx1536m -XX:ParallelGCThreads=2 -XX:+UnlockExperimentalVMOptions "
              "-XX:G1NewSizePercent=10");
}

TEST(VmFlags, ListsWhatTheRuntimeCannotTake) {
    const FlagsWritten flags =
        writeVmFlags({.settings = {{"collector", "g1"}, {"pause-target", "200us"}, {"roots", "scope"}}});
    EXPECT_THAT(flags.text, testing::HasSubstr("-XX:MaxGCPauseMillis=1 "));
    EXPECT_THAT(textsOf(flags.leftOut), testing::ElementsAre("pause-target=200 µs", "roots=scope"));
    EXPECT_THAT(writeVmFlags({.settings = {{"collector", "g1"}, {"marking-workers", "4"}}}).text,
                testing::HasSubstr("-XX:ConcGCThreads=2"));
}

TEST(VmFlags, EveryParameterComesBackOrIsListed) {
    const auto anotherValueOf = [](const ParameterInfo& parameter) -> std::int64_t {
        if (parameter.unit == Unit::Switch || parameter.unit == Unit::Choice)
            return 1 - parameter.initial;
        if (parameter.initial == 0)
            return parameter.unit == Unit::Size ? 2 << 20 : 1;
        return parameter.initial / 2;
    };
    for (const CollectorInfo& collector : collectors()) {
        if (collector.flag.empty())
            continue;
        for (const ParameterInfo& parameter : collector.parameters) {
            const std::string value = parameter.format(anotherValueOf(parameter));
            const FlagsWritten written =
                writeVmFlags({.settings = {{"collector", collector.name}, {parameter.key, value}}});
            const FlagsRead read = flagsFrom(written.text);
            EXPECT_TRUE(read.unmodelled.empty()) << written.text;
            EXPECT_EQ(read.settings.front().value, collector.name);
            EXPECT_NE(settingsFor({.settings = read.settings}).text(parameter.key) == value,
                      !written.leftOut.empty())
                << written.text;
        }
    }
}

TEST(VmFlags, TwoCollectorsConflictUnlessOneIsTakenBack) {
    using testing::HasSubstr;
    EXPECT_THAT(
        [] { flagsFrom("-XX:+UseSerialGC -Xmx64m -XX:+UseG1GC"); },
        testing::ThrowsMessage<SettingError>(HasSubstr("-XX:+UseSerialGC and -XX:+UseG1GC conflict")));
    EXPECT_THROW(flagsFrom("-XX:+UseG1GC -XX:+UseParallelGC"), SettingError);
    EXPECT_EQ(flagsFrom("-XX:+UseG1GC -XX:+UseG1GC").settings.front().value, "g1");
    EXPECT_EQ(flagsFrom("-XX:+UseSerialGC -XX:+UseG1GC -XX:-UseG1GC").settings.front().value, "serial");
}

}  // namespace
}  // namespace gclab
