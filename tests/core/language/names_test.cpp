#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Names, MustBeDeclaredOnceAndInTime) {
    expectMistake(inMain("int x = §nope;"), "'nope' is not declared here, or in gclab's library");
    expectMistake(inMain("§Nope x;"), "'Nope' is not declared here, or in gclab's library");
    expectMistake(inMain("new P().§Nope();"), "'P' has no member named 'Nope'");
    expectMistake(inMain("var b = new §StringBuilder();"),
                  "'StringBuilder' is not known here: add 'using System.Text;' at the top");
    expectMistake(inMain("GcLab.Internal.§Vm.Exit(1);"), "gclab's library does not have 'GcLab.Internal.Vm'");
    expectMistake(inMain("string.§Create('a', 1);"), "gclab's library does not have 'string.Create'");
    expectMistake(inMain("int x = 1; int §x = 2;"),
                  "a local or parameter named 'x' is already declared in this or an enclosing block");
    expectMistake(inMain("{ int §x = 1; } int x = 2;"),
                  "a local or parameter named 'x' is already declared in this or an enclosing block");
    expectMistake(inMain("§x = 1; int x;"), "the local 'x' is used before it is declared");
    expectMistake(inMain("var x = §x;"), "the local 'x' is used before it is declared");
}

TEST(Names, WhatWasMeantIsSuggested) {
    expectMistake(inMain("§console.WriteLine();"), "'console' is not declared here: did you mean 'Console'?");
    expectMistake(inMain("§maybe();"), "'maybe' is not declared here: did you mean 'Maybe'?");
    expectMistake(inClass("§Node node;"), "'Node' is not declared here, or in gclab's library");
    expectMistake(inMain("int n = new int[0].§Count;"),
                  "'int[]' has no member named 'Count': did you mean 'Length'?");
    expectMistake("new List<int>().§size();",
                  "'List<int>' has no member named 'size': did you mean 'Count'?");
    expectMistake("int n = new A().§Count; class A { }", "'A' has no member named 'Count'");
    expectMistake("class P { static void §main() { } }", "a C# program starts at 'Main', with a capital M");
}

TEST(Names, AnExtensionMethodNeedsItsNamespace) {
    expectMistake(inMain("new int[0].§Sum();"),
                  "'Sum' is not known here: add 'using System.Linq;' at the top");
    expectMistake(inMain(R"(var q = from c in "a" §select c;)"),
                  "'Select' is not known here: add 'using System.Linq;' at the top");
    expectMistake("1.§F(); namespace A.B { static class E { public static void F(this int n) { } } }",
                  "'F' is not known here: add 'using A.B;' at the top");
    expectMistake(inMain("new P().§Sum();"), "'P' has no member named 'Sum'");
}

TEST(Names, AnExtensionMethodWithWrongTypeArgumentsIsNotCalledMissing) {
    expectMistake("new int[0].Cast<§Nope>();", "'Nope' is not declared here, or in gclab's library");
    expectMistake("new int[0].§Cast<int, int>();", "'Cast' does not take 2 type arguments");
}

TEST(Names, AnExtensionMethodOfAnotherTypeIsNotBlamedOnTheLibrary) {
    expectMistake("\"a\".§Twice(); static class E { public static int Twice(this int n) => 2 * n; }",
                  "'string' has no member named 'Twice', and no extension method of that name extends it");
}

TEST(Names, MustBeOfTheRightKind) {
    expectMistake(inMain("int x = §int.MaxValue.MaxValue;"),
                  "'int.MaxValue' is static, so write its type's name before the dot");
    expectMistake(inMain("var x = §System;"), "'System' is a namespace, not a value");
    expectMistake(inMain("var x = §P;"), "'P' is a type, not a value");
    expectMistake(inMain("§System x;"), "'System' is a namespace, not a type");
    expectMistake(inMain("§P();"), "'P' is a type, not a method; did you leave out 'new'?");
    expectMistake(inMain("int x = 0; §x();"), "'x' is not a method, so it takes no '(...)'");
    expectMistake(inMain(R"("a".§Length();)"), "'Length' is not a method, so it takes no '(...)'");
    expectMistake(inMain("§Maybe()();"), "this is not a method, so it cannot be called");
    expectMistake(inMain("var x = §this;"), "there is no 'this' in a static member or an initialiser");
    expectMistake(inMain("§base.ToString();"), "there is no 'base' in a static member or an initialiser");
    expectMistake(inClass("§var x = 1;"), "only a local variable can be declared with 'var'");
    expectMistake(inClass("int x; static int F() { return §x; }"),
                  "'P.x' is not static, so it needs an object here");
    expectMistake(inClass("int x; int y = §x;"), "'P.x' is not static, so it needs an object here");
    expectMistake(inClass("int x; class N { int F() { return §x; } }"),
                  "'P.x' is not static, so it needs an object here");
    expectMistake(inClass("static void F() { §new P().F(); }"),
                  "'P.F' is static, so write its type's name before the dot");
}

TEST(Names, MustBeAccessibleAndUnambiguous) {
    expectMistake(inClass("class A { int x; } int F(A a) { return a.§x; }"),
                  "'P.A.x' is private, so it cannot be used here");
    expectMistake(inClass("class A { protected int x; } class B : A { int F(A a) { return §a.x; } }"),
                  "'P.A.x' is protected, so it cannot be used through 'P.A' here");
    expectMistake(inClass("class A { A() { } } object o = §new A();"),
                  "the constructor of 'P.A' is private, so it cannot be used here");
    expectMistake(inMain("var e = §new System.Text.Encoding();"),
                  "'Encoding' has no constructor that can be used here");
    expectMistake(inClass("class A { public int X { get; private set; } } void F(A a) { §a.X = 1; }"),
                  "'P.A.X' has no 'set' accessor that can be used here");
    expectMistake(inClass("int X { set { } } int F() { return §X; }"), "'P.X' has no 'get' accessor");
    expectMistake(inFile("namespace A { class T { } } namespace B { class T { } } namespace C { using A; "
                         "using B; class D : §T { } }"),
                  "'T' is ambiguous between 'A.T' and 'B.T'");
    expectMistake(inFile("using §System.Math;"),
                  "'System.Math' is a type, not a namespace: write 'using static'");
}

TEST(Names, AreFoundAsCSharpFindsThem) {
    expectAccepted(inClass(
        R"(enum Colour { Red } class C { Colour Colour { get; set; } bool F() { return Colour == Colour.Red && Colour.ToString() != ""; } })"));
    expectAccepted(
        inClass("enum E : byte { A = B + 1, B = 2, C = A | B } E e = 0; int d = E.A - E.B; E n = ~E.A;"));
    expectAccepted(
        inFile("class Math { public static int Own() { return 1; } } class Q { int x = Math.Own() + "
               "System.Math.Abs(1); }"));
    expectAccepted(
        inFile("using System.Collections.Generic; using System.Linq; using System.Text; using "
               "System.Threading.Tasks; using System.IO;"));
    expectAccepted(
        inFile("using M = System.Math; using static System.Console; class Q { void F() { WriteLine(M.PI); "
               "global::System.GC.Collect(); } }"));
    expectAccepted(inFile("partial class Q { int a; } public partial class Q { int F() { return a; } }"));
    expectAccepted(inFile("class Q : Q.I { public interface I { } }"));
}

}  // namespace
}  // namespace gclab::language
