#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Expressions, ConversionsMustExist) {
    expectMistake(inMain(R"(int x = §"a";)"), "cannot convert 'string' to 'int'");
    expectMistake(inMain("int x = §1L;"), "cannot convert 'long' to 'int' without a cast");
    expectMistake(inMain("byte b = §256;"), "cannot convert 'int' to 'byte' without a cast");
    expectMistake(inMain("float f = §1.0;"), "cannot convert 'double' to 'float' without a cast");
    expectMistake(inMain("char c = §65;"), "cannot convert 'int' to 'char' without a cast");
    expectMistake(inMain("int x = §null;"), "cannot convert 'null' to 'int'");
    expectMistake(inMain("bool b = (bool)§1;"), "cannot convert 'int' to 'bool', even with a cast");
    expectMistake(inMain("var s = (string)§new P();"), "cannot convert 'P' to 'string', even with a cast");
}

TEST(Expressions, ConstantsMustNotOverflow) {
    expectMistake(inMain("byte b = (byte)§300;"),
                  "this constant does not fit in 'byte'; 'unchecked' would let it wrap");
    expectMistake(inMain("int x = §int.MaxValue + 1;"),
                  "this constant overflows 'int'; 'unchecked' would let it wrap");
    expectMistake(inMain("int x = §1 / 0;"), "this divides by the constant zero");
    expectMistake(inMain("int x = §-int.MinValue;"),
                  "this constant overflows 'int'; 'unchecked' would let it wrap");
}

TEST(Expressions, OperandsMustSuitTheirUse) {
    expectMistake(inMain("var x = §1 + true;"), "the operator '+' cannot be applied to 'int' and 'bool'");
    expectMistake(inMain("ulong u = 1; int i = 1; var x = §u + i;"),
                  "the operator '+' cannot be applied to 'ulong' and 'int'");
    expectMistake(inMain("ulong u = 1; var x = §-u;"), "the operator '-' cannot be applied to 'ulong'");
    expectMistake(inMain("var x = §1 << 2L;"), "the operator '<<' cannot be applied to 'int' and 'long'");
    expectMistake(inMain("var x = §!1;"), "the operator '!' cannot be applied to 'int'");
    expectMistake(inMain("bool b = true; §b++;"), "the operator '++' cannot be applied to 'bool'");
    expectMistake(inMain(R"(var x = §new P() == "a";)"),
                  "the operator '==' cannot be applied to 'P' and 'string'");
    expectMistake(inMain("var x = §1 ?? 2;"), "the operator '?\?' cannot be applied to 'int' and 'int'");
    expectMistake(inMain("byte b = 1; int i = 1; §b += i;"), "cannot convert 'int' to 'byte' without a cast");
    expectMistake(inMain(R"(var x = §true ? 1 : "a";)"),
                  "the branches of '?' have no common type: they are 'int' and 'string'");
    expectMistake(inMain("var x = §null;"), "a type cannot be inferred from 'null'");
    expectMistake(inMain("var §x;"), "'var' needs an initial value to take the type from");
    expectMistake(inMain("var x = §Main();"), "a type cannot be inferred from 'void'");
    expectMistake(
        inMain("var x = §{ 1 };"),
        "braces can initialise only a variable that is declared as an array; write 'new[] { ... }'");
    expectMistake(inMain("§1 + 2;"), "only an assignment, a call, '++', '--' or 'new' can be a statement");
    expectMistake(inMain("§1 = 2;"), "this cannot be assigned: it is a constant");
    expectMistake(inMain("const int C = 1; §C++;"), "this cannot be assigned: it is a constant");
    expectMistake(inMain("int n = 1; const int C = §n;"), "expected a constant of type 'int' here");
    expectMistake(inMain(R"(§"abc"[0] = 'x';)"), "'string.this[]' has no 'set' accessor");
    expectMistake(inMain("foreach (int x in new int[1]) §x = 2;"),
                  "this cannot be assigned: 'x' is a foreach variable");
    expectMistake(inMain("if (§1) { }"), "cannot convert 'int' to 'bool'");
    expectMistake(inMain("int x = 0; if (§x = 1) { }"), "'=' assigns; to compare, write '=='");
    expectAccepted(inMain("bool b; while (b = Maybe()) { }"));
    expectMistake(inMain("var x = §1 as string;"), "a value of type 'int' is never of type 'string'");
    expectMistake(inMain("var x = §new object() as int;"),
                  "'as' needs a reference type, but 'int' is a value type; use a cast");
}

TEST(Expressions, ArraysMustBeWellFormed) {
    expectMistake(inMain("int[] a = null; §a[0, 0] = 1;"), "'int[]' takes one index in its brackets, not 2");
    expectMistake(inMain("int[] a = null; a[§1.0] = 1;"), "cannot convert 'double' to 'int' without a cast");
    expectMistake(inMain("int x = 0; §x[0] = 1;"),
                  "'int' is not an array, and has no indexer that can be used here");
    expectMistake(inMain("var a = new int[§-1];"), "an array's length cannot be negative");
    expectMistake(inMain("var a = new int[2] §{ 1 };"), "expected 2 elements here, found 1");
    expectMistake(inMain("int[,] a = { { 1, 2 }, §{ 3 } };"), "expected 2 elements here, found 1");
    expectMistake(inMain("int[,] a = { §1 };"), "expected '{' to start a row of the array");
    expectMistake(inMain(R"(var a = §new[] { 1, "a" };)"),
                  "the elements have no common type; write it after 'new'");
    expectMistake(inMain("object[] a = §new int[1];"), "cannot convert 'int[]' to 'object[]'");
}

TEST(Expressions, ArgumentsMustSuitAnOverload) {
    expectMistake(inMain("var d = §new IDisposable();"),
                  "'new' cannot be used with 'IDisposable', which is an interface");
    expectMistake(inMain(R"(Math.§Abs("a");)"), "gclab's library has no 'Math.Abs' that takes (string)");
    expectMistake(R"(new List<int>().§Add("a");)",
                  "gclab's library has no 'List<int>.Add' that takes (string), only 'List<int>.Add(int)'");
    expectMistake(inMain(R"(Console.WriteLine(§"" + Main());)"),
                  "the operator '+' cannot be applied to 'string' and 'void'");
    expectMistake(inClass("static void F(int a) { §F(); }"), "'P.F(int)' cannot take the arguments ()");
    expectMistake(inClass("static void F(ref int a) { §F(a); }"),
                  "'P.F(ref int)' cannot take the arguments (int)");
    expectMistake(inClass("static void F(ref int a) { F(ref §1); }"),
                  "this cannot be passed by 'ref' or 'out': it is a constant");
    expectMistake(inClass("static int X { get; set; } static void F(ref int a) { F(ref §X); }"),
                  "this cannot be passed by 'ref' or 'out': it is a property or an indexer");
    expectMistake(inClass("static void F(int a, int b) { F(b: 1, §2); }"),
                  "an argument after a named one needs a name too");
    expectMistake(inClass("static void F(int a) { §F(b: 1); }"),
                  "'P.F(int)' cannot take the arguments (b: int)");
    expectMistake(inClass("static void F(int a, long b) { } static void F(long a, int b) { §F(1, 1); }"),
                  "this is ambiguous between 'P.F(int, long)' and 'P.F(long, int)'");
}

TEST(Expressions, MembersMustAllowTheirUse) {
    expectMistake(inClass("readonly int x; void F() { §x = 1; }"),
                  "this cannot be assigned: 'x' is readonly");
    expectMistake(inClass("static readonly int x; P() { §x = 1; }"),
                  "this cannot be assigned: 'x' is readonly");
    expectMistake(
        inClass("struct S { public int x; } S Get() { return new S(); } void F() { §Get().x = 1; }"),
        "this cannot be assigned: the 'P.S' here is a copy, not a variable");
    expectMistake(inClass("struct S { public int x; } S Q { get; set; } void F() { §Q.x = 1; }"),
                  "this cannot be assigned: the 'P.S' here is a copy, not a variable");
    expectMistake(inClass("struct S { public int X { get; set; } } readonly S s; void F() { §s.X = 1; }"),
                  "this cannot be assigned: the 'P.S' here is a copy, not a variable");
    expectMistake(inClass("struct S { } bool F(S a) { return §a == a; }"),
                  "the operator '==' cannot be applied to 'P.S' and 'P.S'");
    expectMistake(inClass("enum E { A } E e = §1;"), "cannot convert 'int' to 'P.E' without a cast");
    expectMistake(inClass("enum E { A } E e = §E.A + E.A;"),
                  "the operator '+' cannot be applied to 'P.E' and 'P.E'");
    expectMistake(inClass("void F() { §this = null; }"),
                  "this cannot be assigned: 'this' is the current object");
    expectMistake(inClass("abstract class A { public abstract void F(); } class B : A { public override void "
                          "F() { §base.F(); } }"),
                  "'P.A.F' is abstract, so 'base' cannot call it");
    expectMistake(inClass("int x; P p = new P { x = 1, §x = 2 };"), "'x' is initialised twice");
}

TEST(Expressions, LookAlikesAreToldApart) {
    expectAccepted(inMain("int a = 1, b = 2; var c = (a) - b; var d = (int)-b; bool e = a < b == b > a;"));
    expectAccepted(
        inMain("int a = -2147483648; long b = -9223372036854775808; uint c = 0xFFFF_FFFF; ulong d = 1L;"));
    expectAccepted(inMain("byte b = 1; b += 1; b <<= 9; b++; char c = 'a'; c += 'b'; b = 2 * 3;"));
    expectAccepted(
        inMain("int var = 1, get = 2, @class = 3, größe = 4, nameof = 5, from = 6, async = 7, partial = 8;"));
    expectAccepted(
        inMain(R"(object o = 1; var s = o is int ? "a" : "b"; var t = o as int[] ?? new[] { 1 };)"));
}

}  // namespace
}  // namespace gclab::language
