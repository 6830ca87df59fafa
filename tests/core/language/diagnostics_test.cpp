#include <string>

#include <gmock/gmock.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Diagnostics, ShowTheLineWithACaret) {
    EXPECT_EQ(reportFor(inMain("\t\tvar größe = nope;")),
              "test.cs:3:15: error: 'nope' is not declared here, or in gclab's library\n"
              "    var größe = nope;\n"
              "                ^");
}

TEST(Diagnostics, CountColumnsAlongALongLine) {
    EXPECT_THAT(mistakesIn(inMain("/*" + repeated("é", 100'000) + "*/nope();")),
                ElementsAre(StartsWith("3:100005: ")));
}

TEST(Diagnostics, NameTheFileOfEachMistake) {
    try {
        const Program program({{"a.cs", "class A { static void Main() { B.F(); } }"},
                               {"b.cs", "class B { public static int F() { } }"}},
                              librarySources());
        FAIL() << "accepted";
    } catch (const CompileError& error) {
        EXPECT_THAT(error.what(), StartsWith("b.cs:1:29: error: 'B.F' can reach its end"));
    }
}

TEST(Diagnostics, AskForMain) {
    EXPECT_THAT(mistakesIn(""), ElementsAre(StartsWith("1:1: the program needs a Main method")));
    EXPECT_THAT(mistakesIn("class P { void Main() { } }"),
                ElementsAre(StartsWith("1:16: the program needs a Main method")));
}

TEST(Diagnostics, TheParserGoesOnAfterAMistake) {
    EXPECT_THAT(
        mistakesIn(inMain("int a = 1\n"
                          "for (int i = ; i < 3; i++) { a++; }\n"
                          "if (a ==) { a = 1; } else { a = 2; }\n"
                          "int[] b = { 1, , 2 };\n"
                          "a = 3;")),
        ElementsAre(StartsWith("3:10: expected ';'"), StartsWith("4:14: expected an expression"),
                    StartsWith("5:9: expected an expression"), StartsWith("6:16: expected an expression")));
}

TEST(Diagnostics, AMissingEndIsOneMistake) {
    EXPECT_THAT(mistakesIn("class P { static void Main() { if (true) {"),
                ElementsAre("1:43: expected '}' to close the block, found the end of the file"));
    expectMistake("\nclass A {\nclass B { }§",
                  "expected '}' to close 'A', which starts on line 2, found the end of the file");
    expectMistake("class P { static void Main() { try { } §} }",
                  "expected 'catch' or 'finally' after the try block, found '}'");
}

TEST(Diagnostics, AMistakeIsNotReportedAgainWhereItIsUsed) {
    expectMistake(
        inMain("var a = §nope; a.B(a[1] + 2).c++; foreach (var d in a) Console.Write(-d); int e = a;"),
        "'nope' is not declared here, or in gclab's library");
    expectMistake(inClass("§Nope a = 1; int F() { a.G(out var b); return a + b; }"),
                  "'Nope' is not declared here, or in gclab's library");
    expectMistake(inMain("int a; Console.Write(§a); Console.Write(a);"),
                  "'a' may be used here before it is assigned");
}

TEST(Diagnostics, AConditionalSectionIsRefusedOnce) {
    expectRefusal(inMain("§#if DEBUG\n#else\n#endif"), "the directive '#if'");
}

TEST(Diagnostics, StopAtTen) {
    EXPECT_EQ(mistakesIn(inMain(repeated("nope();\n", 9))).size(), 9U);
    EXPECT_EQ(mistakesIn(inMain(repeated("nope();\n", 5000))).size(), 10U);
}

TEST(Diagnostics, AreShortAndPrintableWhateverTheInput) {
    std::string bytes;
    for (int byte = 0; byte < 256 * 100; ++byte)
        bytes += static_cast<char>(byte);
    const std::string name = repeated("é", 500);
    const std::string longSignatures = inClass("class " + name + " { } void F(" + name + " a) { " +
                                               repeated("F(a, a, a, a, a, a, a, a, a);", 20) + " }");
    for (const std::string& source :
         {bytes, inMain(repeated(name + "();", 1000)), inMain(repeated("x", 1'000'000)),
          inMain('"' + repeated("a", 500'000) + repeated("\uFFFD", 500'000)),
          inMain("int a = " + repeated("9", 1'000'000) + ";"), longSignatures}) {
        const std::string report = reportFor(source);
        EXPECT_THAT(report, HasSubstr("error: "));
        EXPECT_LT(report.size(), 4000U);
        EXPECT_EQ(report.find_first_of(std::string("\0\a\b\x1B", 4)), std::string::npos);
    }
}

TEST(Diagnostics, HarmlessOdditiesAreNotMistakes) {
    expectAccepted(
        inMain("int\u00A0a\u2003=\u30001;\u200B // caf\uFFFD\n/* \uFFFD \u201C */ char b = '\\uFFFD';"));
    expectAccepted(inMain("#region It's here\n  # pragma warning disable 168\nint a;\n#endregion"));
}

}  // namespace
}  // namespace gclab::language
