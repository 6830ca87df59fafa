#include "core/files/csv.h"

#include <cmath>

#include <gtest/gtest.h>

namespace gclab {
namespace {

TEST(Csv, NumbersKeepTheirSignAndDigits) {
    EXPECT_EQ(csvRow({-1, 0.1, -2.5e-7, std::uint64_t{1} << 63, NAN, {}}),
              "-1,0.1,-2.5e-07,9223372036854775808,,\n");
}

TEST(Csv, TextIsQuotedWhereItMustBe) {
    EXPECT_EQ(csvRow({"é", "a,b", "say \"hi\"", "two\nlines", "a-b"}),
              "é,\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\",a-b\n");
}

TEST(Csv, TextNeverBecomesAFormula) {
    EXPECT_EQ(csvRow({"=1+1", "+1", "-1", "@A1", " =1", "\t=1", "a;=1"}),
              "'=1+1,'+1,'-1,'@A1,' =1,\"'\t=1\",\"a;=1\"\n");
}

}  // namespace
}  // namespace gclab
