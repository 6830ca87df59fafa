#include "core/settings/settings.h"

#include <array>

#include <gmock/gmock.h>

#include "core/settings/plural.h"

namespace gclab {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

enum class Fit { First, Best };
constexpr std::array<std::string_view, 2> fits{"first", "best"};

constexpr Parameter<Bytes> room{
    .key = "room", .label = "Nursery size", .initial = 4_MiB, .range = {512_B, 2_GiB}};
constexpr Parameter<Bytes> page{.key = "page", .initial = 4_KiB, .range = {512_B, 1_MiB}, .powerOfTwo = true};
constexpr Parameter<ModelTime> patience{.key = "patience", .range = {1us, 1h}, .optional = true};
constexpr Parameter<int> threshold{.key = "threshold", .initial = 10, .range = {1, 2'000'000}};
constexpr Parameter<bool> cement{.key = "cementing", .initial = true};
constexpr Parameter<Fit> fit{.key = "fit", .initial = Fit::First, .choices = fits};

Settings defaults() {
    return Settings{{room.info(), page.info(), patience.info(), threshold.info(), cement.info(), fit.info()}};
}

template <class T>
T read(const Parameter<T>& parameter, const std::string& text) {
    Settings settings = defaults();
    settings.assign({std::string{parameter.key}, text});
    return settings[parameter];
}

std::string refusalOf(const std::string& assignment) {
    try {
        defaults().assign(Assignment::parse(assignment));
    } catch (const SettingError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Settings, StartAtTheirDefaults) {
    EXPECT_EQ(defaults()[room], 4_MiB);
    EXPECT_TRUE(defaults()[cement]);
    EXPECT_EQ(defaults().text("patience"), "none");
}

TEST(Settings, ReadSizesAsPeopleTypeThem) {
    for (const char* text : {"64m", "64M", "64MB", "64 MiB", " 64\u00a0mib ", "65536k", "67108864",
                             "67,108,864 bytes", "0.0625g"})
        EXPECT_EQ(read(room, text), 64_MiB) << text;
    EXPECT_EQ(read(room, "1.5g"), 1536_MiB);
    EXPECT_EQ(read(room, ".5m"), 512_KiB);
}

TEST(Settings, ReadTimesCountsSwitchesAndChoices) {
    EXPECT_EQ(read(patience, "1.5 s"), 1500ms);
    EXPECT_EQ(read(patience, "20µs"), 20us);
    EXPECT_EQ(read(patience, "none"), 0s);
    EXPECT_EQ(read(threshold, "1,000,000"), 1'000'000);
    EXPECT_FALSE(read(cement, "Off"));
    EXPECT_EQ(read(fit, "best"), Fit::Best);
}

TEST(Settings, KeepToTheRangeAtBothEnds) {
    EXPECT_EQ(read(room, "512"), 512_B);
    EXPECT_EQ(read(room, "2g"), 2_GiB);
    for (const char* text : {"511", "2147483649", "-4m", "99999999999999999999999g"})
        EXPECT_THAT([&] { read(room, text); },
                    ThrowsMessage<SettingError>(HasSubstr("a size from 512 B to 2 GiB")))
            << text;
}

TEST(Settings, RefuseWhatIsAmbiguous) {
    for (const char* text : {"room=1,5g", "room=", "room=4mm", "room=1.2.3m", "threshold=1.5",
                             "threshold=1 2", "patience=5", "cementing=maybe"})
        EXPECT_THAT(refusalOf(text), HasSubstr("cannot be")) << text;
}

TEST(Settings, SayWhatWasWrongAndWhatWouldBeRight) {
    EXPECT_EQ(refusalOf("page=3k"), "page cannot be '3k': it must be a power of two from 512 B to 1 MiB.");
    EXPECT_EQ(refusalOf("fit=worst"), "fit cannot be 'worst': it must be first or best.");
    EXPECT_EQ(refusalOf("cemmenting=off"), "There is no parameter 'cemmenting'. Did you mean 'cementing'?");
    EXPECT_EQ(refusalOf("nursery=1m"),
              "There is no parameter 'nursery'. The key of 'Nursery size' is 'room'.");
    EXPECT_THAT(refusalOf("colour=red"), HasSubstr("The choices are: room, page,"));
    EXPECT_THAT(refusalOf("room"), HasSubstr("write KEY=VALUE"));
    EXPECT_LT(refusalOf("room=" + std::string(100'000, '9')).size(), 300);
}

TEST(Settings, NeverReadOnlyTheStartOfALongValue) {
    EXPECT_THAT(refusalOf("room=1024" + std::string(300, ' ') + "k"), HasSubstr("cannot be"));
}

TEST(Settings, SayThatAQuoteIsCutOnlyIfItIs) {
    std::string accents;
    for (int count = 0; count < 100; ++count)
        accents += "é";
    EXPECT_THAT(refusalOf("room=" + accents), HasSubstr("é':"));
    EXPECT_THAT(refusalOf("room=" + accents + accents), HasSubstr("é...':"));
}

TEST(Settings, MayHaveSpacesAroundTheEqualsSign) {
    EXPECT_EQ(Assignment::parse("collector = g1"), (Assignment{"collector", "g1"}));
}

TEST(Settings, FormatValuesSoThatTheyReadBack) {
    for (const Bytes size : {512_B, 513_B, 1536_KiB, 2_GiB})
        EXPECT_EQ(read(room, room.info().format(static_cast<std::int64_t>(size.count()))), size);
    EXPECT_EQ(patience.info().format(ModelTime{90s}.count()), "90 s");
}

TEST(Units, AreFormattedToThreeDigits) {
    EXPECT_EQ(formatBytes(1023_B), "1023 B");
    EXPECT_EQ(formatBytes(1536_KiB), "1.5 MiB");
    EXPECT_EQ(formatBytes(1_MiB - 1_B), "1 MiB");
    EXPECT_EQ(formatTime(4271us), "4.27 ms");
    EXPECT_EQ(formatTime(999'900us), "1 s");
    EXPECT_EQ(formatCount(1'050'007), "1,050,007");
}

TEST(Units, NameOneThingOrSeveral) {
    EXPECT_EQ(counted(1, "line"), "1 line");
    EXPECT_EQ(counted(0, "line"), "0 lines");
    EXPECT_EQ(counted(1250, "line"), "1,250 lines");
}

}  // namespace
}  // namespace gclab
