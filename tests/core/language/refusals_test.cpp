#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Refusals, FeaturesOutsideTheSubsetAreNamed) {
    expectRefusal(inMain("§List<int> a = null;"), "generics, such as 'List<...>'");
    expectRefusal(inMain("var a = new System.Collections.Generic.§Dictionary<int, List<int>>();"),
                  "generics, such as 'Dictionary<...>'");
    expectRefusal(inMain("§F<int>(1);"), "generics, such as 'F<...>'");
    expectRefusal(inClass("class Box§<T> { }"), "generics, such as 'Box<...>'");
    expectRefusal(inClass("static T §Id<T>(T x) { return x; }"), "generics, such as 'Id<...>'");
    expectRefusal(inClass("§delegate void D();"), "delegates");
    expectRefusal(inClass("§event EventHandler E;"), "events");
    expectRefusal(inMain("§Action a = null;"), "delegates, such as 'Action'");
    expectRefusal(inMain("object f = §x => x;"), "lambdas");
    expectRefusal(inMain("object f = §(int a, int b) => a;"), "lambdas");
    expectRefusal(inMain("object f = §() => 1;"), "lambdas");
    expectRefusal(inMain("object f = §delegate { };"), "delegates");
    expectMistake(inMain("object f = §Main;"),
                  "'P.Main' is a method, so it needs '(...)'; gclab's subset of C# does not have delegates");
    expectRefusal(inMain("§yield return 1;"), "iterators ('yield')");
    expectRefusal(inMain("int §Twice(int x) { return x * 2; }"), "local functions");
    expectRefusal(inMain("var t = (1§, 2);"), "tuples");
    expectRefusal(inMain("§(int a, int b) = F();"), "tuples");
    expectRefusal(inMain("§var (a, b) = F();"), "tuples");
    expectRefusal(inClass("§(int, int) Pair() { }"), "tuples");
    expectRefusal(inMain("object o = null; bool b = o is §null;"), "patterns, other than 'is Type name'");
    expectRefusal(inMain("object o = null; bool b = o is §3;"), "patterns, other than 'is Type name'");
    expectRefusal(inMain("switch (1) { case §int n: break; }"), "patterns in a switch");
    expectRefusal(inMain("switch (1) { case 1 §when true: break; }"), "patterns in a switch");
    expectRefusal(inMain("switch (§new object()) { default: break; }"),
                  "patterns, which a switch on 'object' would need");
    expectRefusal(inMain("int x = 1 §switch { };"), "switch expressions");
    expectRefusal(inMain("int§? x = null;"), "nullable types");
    expectRefusal(inMain("bool b = §1 == null;"),
                  "nullable types, which '==' on a value and null would need");
    expectRefusal(inMain("object o = (int§?)1;"), "nullable types");
    expectRefusal(inMain(R"(string s = ""; var n = §s?.Length;)"),
                  "nullable types, which '?.' would make of this 'int'");
    expectRefusal(inClass("enum E { A } bool F(E e) => e is §E.A;"), "patterns, other than 'is Type name'");
    expectRefusal(inMain("§decimal d = 1;"), "'decimal'");
    expectRefusal(inMain("var d = §1.5m;"), "'decimal'");
    expectRefusal(inMain("§dynamic d = 1;"), "'dynamic'");
    expectRefusal(inMain("var t = §typeof(int);"), "'typeof' or reflection");
    expectRefusal(inMain("§lock (this) { }"), "'lock': programs have one thread");
    expectRefusal(inMain("§unsafe { }"), "unsafe code");
    expectRefusal(inMain("int§* p = null;"), "pointers");
    expectRefusal(inMain("var p = §stackalloc int[1];"), "'stackalloc'");
    expectRefusal(inClass("static §async void F() { }"), "'async' and 'await'");
    expectRefusal(inMain("§await F();"), "'async' and 'await'");
    expectRefusal(inMain("try { } catch (Exception e) §when (e != null) { }"), "exception filters ('when')");
    expectRefusal(inMain("int x = 0; §ref int r = ref x;"), "ref locals and ref returns");
    expectRefusal(inClass("static §ref int F() { }"), "ref locals and ref returns");
    expectRefusal(inMain("var q = §from x in a select x;"), "LINQ queries");
    expectRefusal(inFile("§Console.WriteLine(1);"),
                  "top-level statements or members: put them in a class, with a static Main");
    expectRefusal(inClass("static extern void §F();"), "'extern' methods");
    expectRefusal(inClass("[§Obsolete] void F() { }"), "attributes other than [Flags], such as [Obsolete]");
    expectRefusal(inFile("namespace N§;"),
                  "file-scoped namespaces: put the namespace's types between braces");
    expectRefusal(inFile("§record R(int X);"), "records");
    expectRefusal(inClass("partial §void F();"), "partial methods");
    expectRefusal(inClass("static void F(§in int x) { }"), "'in' parameters");
    expectRefusal(inClass("public static bool operator §true(P p) { return true; }"),
                  "'operator true' and 'operator false'");
    expectRefusal(inClass("interface I { void §F() { } }"), "interface members with bodies");
    expectRefusal(inClass("readonly struct §S { }"), "readonly structs");
    expectRefusal(inClass("private protected int §x;"), "'private protected'");
    expectRefusal(inClass("int X { get; §init; }"), "'init' accessors");
    expectRefusal(inMain("var a = §new { X = 1 };"), "anonymous types");
    expectRefusal(inMain("P p = §new();"), "'new' without a type");
    expectRefusal(inMain("var p = new P { §1, 2 };"), "collection initialisers or index initialisers");
    expectRefusal(inMain("int x = §default;"), "'default' without a type: write 'default(T)'");
    expectRefusal(inMain("string s = null ?? §throw new Exception();"), "throw expressions");
    expectRefusal(inMain(R"(string s = null; s §??= "";)"), "the operator '?\?='");
    expectRefusal(inMain("using §var d = F();"), "using declarations: write 'using (...) { ... }'");
    expectRefusal(inMain("foreach (var x in §new P()) { }"),
                  "foreach over 'P', only over arrays and strings");
}

TEST(Refusals, WhatTheLibraryLacksIsNamed) {
    expectMistake(inMain("System.Threading.§Thread.Sleep(1);"),
                  "gclab's library does not have 'System.Threading.Thread'");
    expectRefusal(inMain("§Thread.Sleep(1);"), "threads ('Thread')");
    expectMistake(inMain(R"(System.IO.§File.Delete("x");)"),
                  "gclab's library does not have 'System.IO.File'");
    expectMistake(inMain("var a = new System.Collections.§ArrayList();"),
                  "gclab's library does not have 'System.Collections.ArrayList'");
    expectMistake(inMain("Console.§Beep();"), "gclab's library does not have 'Console.Beep'");
    expectMistake(inMain("Console.§Writeline();"),
                  "'Console' has no member named 'Writeline': did you mean 'WriteLine'?");
    expectMistake(inFile("using System.§Web;"), "gclab's library does not have 'System.Web'");
}

}  // namespace
}  // namespace gclab::language
