#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Syntax, MalformedTokensAreReported) {
    expectMistake(inMain(R"(string s = §"abc;)"), "this string has no closing quote");
    expectMistake(inMain("char c = §'ab';"),
                  "a character literal holds exactly one character; a string takes double quotes");
    expectMistake(inMain("char c = §'';"),
                  "a character literal holds exactly one character; a string takes double quotes");
    expectMistake(inMain("char c = §'a;"), "this character literal has no closing quote");
    expectMistake(inMain(R"(string s = "a§\qb";)"),
                  R"(this is not a valid escape sequence; for a backslash, write '\\')");
    expectMistake(inMain(R"(string s = "§\u12";)"),
                  R"(this is not a valid escape sequence; for a backslash, write '\\')");
    expectMistake(inMain("int x = §0x;"), "'0x' is not a valid number");
    expectMistake(inMain("int x = §1_;"), "'1_' is not a valid number");
    expectMistake(inMain("int x = §0b12;"), "'0b12' is not a valid number");
    expectMistake(inMain("int x = §12abc;"), "'12abc' is not a valid number");
    expectMistake(inMain("var x = §18446744073709551616;"), "the number '18446744073709551616' is too large");
    expectMistake(inMain("var x = §1e999;"), "the number '1e999' is too large");
    expectMistake(inMain("var x = §1e39f;"), "the number '1e39f' is too large");
    expectMistake(inMain("string s = §“hi”;"),
                  R"(this is a curly quote, as word processors make; C# needs a straight " or ')");
    expectMistake(inMain("int x = 1 §` 2;"), "unexpected character '`'");
    expectMistake(inMain("string s = \"caf§\uFFFD\";"),
                  "this character could not be decoded: save the file as UTF-8");
    expectMistake(inMain("§/* open"), "this comment has no closing '*/'");
    expectMistake(inMain(R"(string s = $"§{1";)"), "this '{' has no closing '}' in its interpolated string");
    expectMistake(inMain(R"(string s = $"a§}b";)"), "in an interpolated string, write a '}' as '}}'");
}

TEST(Syntax, StatementsSayWhatWasExpected) {
    expectMistake(inMain("int x = 1§"), "expected ';' after the declaration, found '}'");
    expectMistake(inMain("int x = 1§ int y = 2;"), "expected ';' after the declaration, found 'int'");
    expectMistake(inMain("int x = §;"), "expected an expression, found ';'");
    expectMistake(inMain("if (true §{ }"), "expected ')' after the condition, found '{'");
    expectMistake(inMain("while §true { }"), "expected '(' after 'while', found 'true'");
    expectMistake(inMain("int x = (1 + 2§;"), "expected ')' to close the '(', found ';'");
    expectMistake(inMain("F(1, 2§;"), "expected ')' after the arguments, found ';'");
    expectMistake(inMain("int[] a = { 1 §2 };"),
                  "expected ',' or '}' in the array's elements, found a literal");
    expectMistake(inMain("int a§[] = null;"),
                  "in C# the brackets follow the type, as in 'int[] a = new int[3]'");
    expectMistake(inMain("var a = new int[]§;"),
                  "expected a length in the brackets, or '{' after them, found ';'");
    expectMistake(inMain("int[][] a = new int[1]§[2];"),
                  "only the first brackets of a new array take lengths, as in 'new int[3][]'");
    expectMistake(inMain("var a = new P§;"), "expected '(', '[' or '{' after the type, found ';'");
    expectMistake(inMain("if (true) §int x = 1;"), "a declaration or a label here needs braces around it");
    expectMistake(inMain("do { } §(true);"), "expected 'while' after the body of 'do', found '('");
    expectMistake(inMain("switch (1) { §break; }"),
                  "expected 'case' or 'default' in the switch, found 'break'");
    expectMistake(inMain(R"(foreach (x §in "a") { })"),
                  "expected the loop variable's name after its type, found 'in'");
    expectMistake(inMain("int §class = 1;"), "expected a name after the type, found 'class'");
    expectMistake(inMain("bool b = true ? 1§;"), "expected ':' after the first branch of '?', found ';'");
    expectMistake(inMain(R"(string s = $"{true ? 1 §: 2}";)"),
                  "expected ':' after the first branch of '?', found ':', which starts a format here");
}

TEST(Syntax, HabitsFromOtherLanguagesAreTranslated) {
    expectMistake(inFile("class A §extends P { }"),
                  "in C# a colon comes before the base class and interfaces, as in 'class A : B, I'");
    expectMistake(inMain("§for (int x : new int[0]) { }"),
                  "in C# a loop over a collection is written 'foreach (var item in items)'");
    expectMistake(inMain("§static int calls = 0;"),
                  "a local variable cannot be 'static': declare it in the class, as a field");
}

TEST(Syntax, DeclarationsSayWhatWasExpected) {
    expectMistake(inClass("§F() { }"), "the method 'F' needs a return type, such as 'void'");
    expectMistake(inClass("int X { get; §get; }"), "the property already has a 'get' accessor");
    expectMistake(inClass("int X { §put; }"), "expected 'get' or 'set' in the property, found 'put'");
    expectMistake(inClass("public §public int x;"), "the modifier 'public' is repeated");
    expectMistake(inClass("int §this[] { get { return 1; } }"), "an indexer needs at least one parameter");
    expectMistake(inClass("public static P operator §=(P a, P b) { return a; }"),
                  "'=' is not an operator that can be overloaded with 2 parameters");
    expectMistake(inClass("[Flags] §class C { }"), "only an enum can have the [Flags] attribute");
    expectMistake(inFile("class A { } §using System;"),
                  "a using directive must come before the types and namespaces");
    expectMistake(inFile("class A { } §}"),
                  "expected a class, struct, interface, enum or namespace, found '}'");
    expectMistake(inFile("class A { void F() { §public void G() { } }"),
                  "expected '}' to close the block, found 'public'");
}

}  // namespace
}  // namespace gclab::language
