#include <functional>
#include <string>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

using Generator = std::function<std::string(std::size_t)>;

/// The pattern once for each number from 1 to `count`, as {0}, with the number before it as {1}.
std::string numbered(std::string_view pattern, std::size_t count) {
    std::string text;
    for (std::size_t number = 1; number <= count; ++number)
        text += fmt::format(fmt::runtime(pattern), number, number - 1);
    return text;
}

void expectLimit(std::size_t most, std::string_view message, const Generator& program) {
    expectAccepted(program(most));
    EXPECT_THAT(reportFor(program(most + 1)), testing::HasSubstr(std::string(message))) << program(2);
}

/// `most` is less than 1,000 by the levels that the program has around the repeated part.
void expectNestingLimit(std::size_t most, const Generator& program) {
    constexpr std::string_view tooDeep = "nested too deeply: the limit is 1000 levels";
    expectLimit(most, tooDeep, program);
    EXPECT_THAT(reportFor(program(100'000)), testing::HasSubstr(std::string(tooDeep))) << program(2);
}

Generator nested(std::string_view open, std::string_view middle, std::string_view close) {
    return [=](std::size_t levels) {
        return inMain(fmt::format("int x = 0; int[] a = {{ }}; string s = null; object o = {}{}{};",
                                  repeated(open, levels), middle, repeated(close, levels)));
    };
}

TEST(Limits, ExpressionsNestAThousandDeep) {
    expectNestingLimit(997, nested("(", "x", ")"));
    expectNestingLimit(997, nested("- ", "x", ""));
    expectNestingLimit(997, nested("(int)", "x", ""));
    expectNestingLimit(997, nested("x = ", "x", ""));
    expectNestingLimit(997, nested("a[", "x", "]"));
    expectNestingLimit(997, nested("s ?? ", "s", ""));
    expectNestingLimit(997, nested("true ? x : ", "x", ""));
    expectNestingLimit(997, nested("$\"{", "x", "}\""));
}

TEST(Limits, TuplesAndTypeArguments) {
    expectLimit(7, "tuples of more than 7 elements",
                [](std::size_t count) { return inMain("var t = (0" + repeated(", 1", count - 1) + ");"); });
    expectLimit(20, "levels of type arguments within type arguments: the limit is 20",
                [](std::size_t levels) {
                    return inClass(repeated("Func<", levels) + "int" + repeated(">", levels) + " f;");
                });
    expectLimit(6, "characters in a generic type's full name: the limit is 4096", [](std::size_t levels) {
        return inMain("var t0 = 0;" + numbered("var t{0} = (t{1}, t{1});", levels - 1) +
                      fmt::format("var t = (t{0}, t{0});", levels - 1));
    });
}

TEST(Limits, LambdasWithinLambdasAreTriedOnlySoOften) {
    const auto program = [](std::size_t levels) {
        return inClass("int F(Func<int, int> f) => " +
                       repeated(fmt::format("F(x => /*{}*/", std::string(10'000, ' ')), levels) + "x" +
                       repeated(")", levels) + ";");
    };
    expectLimit(5, "counting each time that one is tried against a type: the limit is 1000000", program);
}

TEST(Limits, MembersOfAnAnonymousType) {
    expectLimit(100, "members of an anonymous type: the limit is 100", [](std::size_t count) {
        return inMain("var a = new {" + numbered("m{0} = 0,", count) + "};");
    });
}

TEST(Limits, UsingDeclarationsNest) {
    expectLimit(250, "'using' declarations and 'try' blocks around one statement: the limit is 250",
                [](std::size_t count) { return inMain(numbered("using IDisposable d{0} = null;", count)); });
}

TEST(Limits, ChainsCountAsNesting) {
    expectNestingLimit(997, nested("", "x", " + x"));
    expectNestingLimit(997, nested("", "s", " + x"));
    expectNestingLimit(498, nested("", "s", ".Trim()"));
    expectNestingLimit(995, nested("", "s", "?.Trim()"));
    expectNestingLimit(498, nested("(", "x", " * x)"));
    expectNestingLimit(
        996, [](std::size_t links) { return inMain(repeated("if (Maybe()) ; else ", links) + "Maybe();"); });
}

TEST(Limits, StatementsNestAThousandDeep) {
    expectNestingLimit(
        999, [](std::size_t levels) { return inMain(repeated("{", levels) + repeated("}", levels)); });
    expectNestingLimit(999, [](std::size_t levels) {
        return inMain(repeated("try {", levels) + repeated("} finally { }", levels));
    });
    expectNestingLimit(997, [](std::size_t resources) {
        return inMain("using (IDisposable a = null" + numbered(", a{0} = null", resources) + ") ;");
    });
}

TEST(Limits, ProgramsHaveAMillionTokens) {
    expectLimit(1'000'000, "too many tokens in the program", [](std::size_t tokens) {
        return "class P { static void Main() {" + repeated(";", tokens - 11) + "} }";
    });
}

TEST(Limits, NamesHave1024Bytes) {
    expectLimit(1024, "too many characters in a name",
                [](std::size_t length) { return inMain("int " + repeated("x", length) + ";"); });
    expectLimit(511, "too many characters in a type's full name",
                [](std::size_t parts) { return inFile("namespace a" + repeated(".a", parts) + " { }"); });
    expectLimit(506, "too many characters in a type's full name",
                [](std::size_t ranks) { return inMain("int" + repeated("[]", ranks) + " a;"); });
}

TEST(Limits, ArraysHave32Dimensions) {
    expectLimit(32, "too many dimensions",
                [](std::size_t rank) { return inMain("int[" + repeated(",", rank - 1) + "] a;"); });
}

TEST(Limits, TypesHave250Bases) {
    constexpr std::string_view tooMany = "too many base classes and interfaces";
    expectLimit(249, tooMany, [](std::size_t count) {
        return inFile("class C0 { }" + numbered("class C{0} : C{1} {{ }}", count));
    });
    expectLimit(249, tooMany, [](std::size_t count) {
        return inFile(numbered("class C{1} : C{0} {{ }}", count) + fmt::format("class C{} {{ }}", count));
    });
    expectLimit(248, tooMany, [](std::size_t count) {
        return inFile(numbered("interface I{0} {{ }}", count) + "interface I { } class C : I" +
                      numbered(", I{0}", count) + " { }");
    });
}

TEST(Limits, ListsHave250Entries) {
    expectLimit(249, "too many parameters", [](std::size_t count) {
        return inClass("void F(int a" + numbered(", int a{0}", count) + ") { }");
    });
    expectLimit(250, "too many overloads", [](std::size_t count) {
        return inClass(numbered("class C{0} {{ }} void F(C{0} a) {{ }}", count));
    });
    expectLimit(249, "too many using directives",
                [](std::size_t count) { return inFile(numbered("using A{0} = System;", count)); });
    expectLimit(250, "too many catch clauses", [](std::size_t count) {
        return inClass(numbered("class E{0} : Exception {{ }}", count) + "void F() { try { }" +
                       numbered("catch (E{0}) {{ }}", count) + "}");
    });
    expectLimit(249, "too many levels of structs", [](std::size_t count) {
        return inFile("struct S0 { }" + numbered("struct S{0} {{ S{1} a, b; }}", count));
    });
}

TEST(Limits, MethodsHaveTenThousandUnassignedVariables) {
    expectLimit(10'000, "too many variables without an initial value",
                [](std::size_t count) { return inMain(numbered("int a{0}; a{0} = 1;", count)); });
    expectMistake(inMain(numbered("int a{0}; a{0} = 1;", 200) + "int b; a200 = §b;"),
                  "'b' may be used here before it is assigned");
}

TEST(Limits, ConstantStringsCannotDoubleForEver) {
    expectLimit(21, "too many characters in the program's constant strings", [](std::size_t count) {
        return inClass("const string S0 = \"a\";" + numbered("const string S{0} = S{1} + S{1};", count));
    });
}

TEST(Limits, ChainsOfConstantsHaveNone) {
    expectAccepted(inClass(numbered("const int C{1} = C{0} + 1;", 50'000) +
                           "const int C50000 = 0; byte b = C0 - 49800;"));
    expectAccepted(inClass("enum E { A = M50000, " + numbered("M{0} = M{1} + 1, ", 50'000) + "M0 = 0 }"));
}

}  // namespace
}  // namespace gclab::language
