// Every expected text is what Mono 6.8 prints.

#include "core/vm/natives/number_format.h"

#include <limits>

#include <gtest/gtest.h>

namespace gclab::vm {
namespace {

TEST(NumberFormat, IntegersTakeEveryStandardFormat) {
    EXPECT_EQ(formatSigned(-1234, 32, u""), u"-1234");
    EXPECT_EQ(formatSigned(-1234, 32, u"D6"), u"-001234");
    EXPECT_EQ(formatSigned(0, 32, u"D0"), u"0");
    EXPECT_EQ(formatSigned(-1234, 32, u"x"), u"fffffb2e");
    EXPECT_EQ(formatSigned(255, 32, u"X4"), u"00FF");
    EXPECT_EQ(formatSigned(-1234567, 32, u"N0"), u"-1,234,567");
    EXPECT_EQ(formatSigned(12, 32, u"F1"), u"12.0");
    EXPECT_EQ(formatSigned(12345, 32, u"E2"), u"1.23E+004");
    EXPECT_EQ(formatSigned(12345, 32, u"G3"), u"1.23E+04");
    EXPECT_EQ(formatSigned(12, 32, u"P0"), u"1,200 %");
    EXPECT_EQ(formatSigned(-12, 32, u"C"), u"(¤12.00)");
}

TEST(NumberFormat, IntegersRefuseOtherLetters) {
    EXPECT_EQ(formatSigned(1, 32, u"R"), std::nullopt);
    EXPECT_EQ(formatSigned(1, 32, u"Q2"), std::nullopt);
}

TEST(NumberFormat, RealsRefuseTheFormatsOfIntegers) {
    EXPECT_EQ(formatDouble(1, u"D"), std::nullopt);
    EXPECT_EQ(formatDouble(1, u"X"), std::nullopt);
}

TEST(NumberFormat, GeneralFormatTurnsScientificAtBothEnds) {
    EXPECT_EQ(formatDouble(1e14, u""), u"100000000000000");
    EXPECT_EQ(formatDouble(1e15, u""), u"1E+15");
    EXPECT_EQ(formatDouble(0.0001, u""), u"0.0001");
    EXPECT_EQ(formatDouble(0.00001, u""), u"1E-05");
    EXPECT_EQ(formatDouble(123.456, u"g2"), u"1.2e+02");
}

TEST(NumberFormat, DoublesShowFifteenDigitsUnlessAskedForMore) {
    EXPECT_EQ(formatDouble(0.1, u"F20"), u"0.10000000000000000000");
    EXPECT_EQ(formatDouble(0.1, u"G17"), u"0.10000000000000001");
    EXPECT_EQ(formatDouble(0.1, u"E16"), u"1.0000000000000001E-001");
    EXPECT_EQ(formatDouble(0.1, u"R"), u"0.1");
    EXPECT_EQ(formatDouble(0.30000000000000004, u""), u"0.3");
    EXPECT_EQ(formatDouble(0.30000000000000004, u"R"), u"0.30000000000000004");
}

TEST(NumberFormat, SinglesShowSevenDigitsUnlessAskedForMore) {
    EXPECT_EQ(formatSingle(0.33333334F, u""), u"0.3333333");
    EXPECT_EQ(formatSingle(0.33333334F, u"R"), u"0.333333343");
    EXPECT_EQ(formatSingle(0.1F, u"G9"), u"0.100000001");
    EXPECT_EQ(formatSingle(16777216.0F, u"N0"), u"16,777,220");
}

TEST(NumberFormat, HalvesRoundAwayFromZero) {
    EXPECT_EQ(formatDouble(2.5, u"F0"), u"3");
    EXPECT_EQ(formatDouble(-0.125, u"F2"), u"-0.13");
    EXPECT_EQ(formatDouble(1.005, u"F2"), u"1.01");
    EXPECT_EQ(formatDouble(999.9996, u"N3"), u"1,000.000");
    EXPECT_EQ(formatDouble(0.000734329223632812500, u""), u"0.000734329223632813");
}

TEST(NumberFormat, WhatRoundsToZeroHasNoSign) {
    EXPECT_EQ(formatDouble(-0.0, u""), u"0");
    EXPECT_EQ(formatDouble(-0.001, u"F2"), u"0.00");
    EXPECT_EQ(formatDouble(-0.001, u"0.0"), u"0.0");
}

TEST(NumberFormat, PicturesPlaceDigits) {
    EXPECT_EQ(formatDouble(1234.5, u"0"), u"1235");
    EXPECT_EQ(formatDouble(1.5, u"000.00"), u"001.50");
    EXPECT_EQ(formatDouble(0.5, u"#.##"), u".5");
    EXPECT_EQ(formatDouble(0, u"#"), u"");
    EXPECT_EQ(formatDouble(5551234, u"###-####"), u"555-1234");
    EXPECT_EQ(formatDouble(12.5, u".0"), u"12.5");
}

TEST(NumberFormat, CommasGroupOrScale) {
    EXPECT_EQ(formatDouble(1234567, u"#,##0"), u"1,234,567");
    EXPECT_EQ(formatDouble(1234567, u"0.0,"), u"1234567.0");
    EXPECT_EQ(formatDouble(1234567, u"0,,.0"), u"1.2");
    EXPECT_EQ(formatDouble(0.256, u"0.0%"), u"25.6%");
}

TEST(NumberFormat, PicturesHaveExponents) {
    EXPECT_EQ(formatDouble(12345, u"0.00E+00"), u"1.23E+04");
    EXPECT_EQ(formatDouble(12345, u"00e0"), u"12e3");
    EXPECT_EQ(formatDouble(0.012, u"0.0e-0"), u"1.2e-2");
    EXPECT_EQ(formatDouble(0, u"0.0E+0"), u"0.0E+0");
}

TEST(NumberFormat, PicturesKeepLiterals) {
    EXPECT_EQ(formatDouble(5, u"'#'0"), u"#5");
    EXPECT_EQ(formatDouble(5, u"\\#0 kg"), u"#5 kg");
    EXPECT_EQ(formatDouble(5, u"0';'x"), u"5;x");
    EXPECT_EQ(formatDouble(5, u"F100"), u"F105");
}

TEST(NumberFormat, SectionsChooseBySign) {
    EXPECT_EQ(formatDouble(5, u"0;(0);nil"), u"5");
    EXPECT_EQ(formatDouble(-5, u"0;(0);nil"), u"(5)");
    EXPECT_EQ(formatDouble(-0.1, u"0;(0);nil"), u"nil");
    EXPECT_EQ(formatDouble(-5, u"0;;nil"), u"-5");
}

TEST(NumberFormat, TheWidestIntegersKeepEveryDigit) {
    EXPECT_EQ(formatSigned(std::numeric_limits<std::int64_t>::min(), 64, u"D"), u"-9223372036854775808");
    EXPECT_EQ(formatUnsigned(std::numeric_limits<std::uint64_t>::max(), u""), u"18446744073709551615");
}

TEST(NumberFormat, WhatIsNotFiniteIgnoresTheFormat) {
    EXPECT_EQ(formatDouble(std::numeric_limits<double>::quiet_NaN(), u"F2"), u"NaN");
    EXPECT_EQ(formatSingle(-std::numeric_limits<float>::infinity(), u"Q"), u"-Infinity");
}

}  // namespace
}  // namespace gclab::vm
