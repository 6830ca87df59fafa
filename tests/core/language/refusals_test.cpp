#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Refusals, FeaturesOutsideTheSubsetAreNamed) {
    expectRefusal(inMain("§decimal d = 1;"), "'decimal': use 'double'");
    expectRefusal(inMain("var d = §1.5m;"), "'decimal': use 'double'");
    expectRefusal(inMain("§dynamic d = 1;"), "'dynamic'");
    expectRefusal(inMain("§unsafe { }"), "unsafe code");
    expectRefusal(inMain("int§* p = null;"), "pointers");
    expectRefusal(inMain("var p = §stackalloc int[1];"), "'stackalloc'");
    expectRefusal(inClass("static §async void F() { }"), "'async' and 'await'");
    expectRefusal(inMain("§await F();"), "'async' and 'await'");
    expectRefusal(inMain("int x = 0; ref int r = ref x; r = §ref x;"),
                  "ref returns, or 'ref' values other than a ref local's first");
    expectRefusal(inClass("static §ref int F() { }"), "ref returns");
    expectRefusal(inClass("static extern void §F();"), "'extern' methods");
    expectRefusal(inClass("partial §void F();"), "partial methods");
    expectRefusal(inClass("static void F(§in int x) { }"), "'in' parameters");
    expectRefusal(inClass("public static bool operator §true(P p) { return true; }"),
                  "'operator true' and 'operator false'");
    expectRefusal(inClass("interface I { void §F() { } }"), "interface members with bodies");
    expectRefusal(inClass("private protected int §x;"), "'private protected'");
    expectRefusal(inClass("[§ThreadStatic] static int x;"), "the attribute [ThreadStatic]");
    expectRefusal(inFile("class C§(int x) { }"), "primary constructors, except on records");
    expectRefusal(inFile("§ref struct S { }"), "ref structs");
    expectRefusal(
        inMain("int[] a = §[1, 2];"),
        "collection expressions: write 'new[] { ... }' for an array, or 'new() { ... }' for a list");
    expectRefusal(inMain("bool b = new int[0] is §[];"), "list patterns");
    expectRefusal(inMain("var i = §^1;"), "'^' as a value of its own, outside an index");
    expectRefusal(inMain("Action a = §async () => { };"), "'async' and 'await'");
    expectRefusal(inMain("§Task<int> t = null;"), "threads ('Task')");
    expectRefusal(inMain(R"(§File.Delete("x");)"), "files ('File')");
    expectRefusal(inMain("var key = §Guid.NewGuid();"), "'Guid': use a counter");
    expectRefusal(inMain("§Span<int> s = default;"), "'Span'");
}

TEST(Refusals, MembersThatARecordWouldIgnore) {
    expectRefusal(inFile("record R { protected §R(R other) { } }"), "copy constructors in records");
    expectRefusal(
        inFile("record R { protected virtual bool §PrintMembers(System.Text.StringBuilder b) => true; }"),
        "'PrintMembers': override 'ToString'");
    for (const char* records : {"record A { public virtual bool Equals(A a) => true; } record §B : A;",
                                "record A; record §B : A { public virtual bool Equals(B b) => true; }"})
        expectRefusal(inFile(records), "a written 'Equals' in records that derive from one another");
}

TEST(Refusals, NewerCSharpIsNotCalledAMistake) {
    expectRefusal(inMain("var s = §\"\"\"\n  it's \"raw\"\n  \"\"\";"), R"(raw strings: write @"...")");
    expectRefusal(inMain(R"(var s = §$"""{1}""";)"), R"(raw strings: write @"...")");
    expectRefusal(inMain("int x = -8 §>>> 1;"), "'>>>'");
    expectRefusal(inFile("§file class A { }"), "'file' types");
    expectRefusal(inFile("interface I { static abstract int §F(); }"), "static members of interfaces");
    expectRefusal(inMain(R"(const string S = §$"{"a"}";)"),
                  "interpolated strings as constants: join them with '+'");
    expectRefusal(inMain("bool b = new object() is §(1, 2);"), "positional patterns on an 'object'");
    expectAccepted(inFile("interface I { public int F(); public abstract int X { get; } }"));
    expectRefusal(inMain("§nint x = 1;"), "'nint'");
    expectRefusal(inClass("struct S { int §x = 1; }"), "initial values for a struct's instance members");
    expectRefusal(inClass("struct S { public §S() { } }"), "struct constructors with no parameters");
    expectRefusal(
        inFile("class A { public virtual A F() => this; } class B : A { public override B §F() => this; }"),
        "overrides that return a more derived type");
}

TEST(Refusals, WhatTheLibraryLacksIsNamed) {
    expectRefusal(inClass("readonly §dynamic w; void F() => w[0] = 1;"), "'dynamic'");
    expectMistake(inMain("System.Threading.§Thread.Sleep(1);"),
                  "gclab's library does not have 'System.Threading.Thread'");
    expectRefusal(inMain("§Thread.Sleep(1);"), "threads ('Thread')");
    expectMistake(inMain(R"(System.IO.§File.Delete("x");)"),
                  "gclab's library does not have 'System.IO.File'");
    expectMistake(inMain("var a = new System.Collections.§SortedList();"),
                  "gclab's library does not have 'System.Collections.SortedList'");
    expectMistake(inMain("Console.§Beep();"), "gclab's library does not have 'Console.Beep'");
    expectMistake(inMain("Console.§Writeline();"),
                  "'Console' has no member named 'Writeline': did you mean 'WriteLine'?");
    expectMistake(inFile("using System.§Web;"), "gclab's library does not have 'System.Web'");
}

}  // namespace
}  // namespace gclab::language
