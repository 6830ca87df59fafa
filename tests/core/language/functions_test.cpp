#include <string>

#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Lambdas, NeedADelegateTypeThatFits) {
    expectMistake(inMain("var f = §x => x;"),
                  "this lambda needs a delegate type to convert to, such as 'Action' or 'Func<int, int>'");
    expectMistake(inMain("Action<int> f = §(a, b) => { };"),
                  "this lambda does not have the parameters of 'Action<int>(int)'");
    expectMistake(inMain("Func<int> f = §Maybe;"),
                  "'P.Maybe' does not have the parameters and result of 'Func<int>'");
    expectMistake(inMain("bool b = §Maybe;"),
                  "'P.Maybe' is a method, so it needs '(...)', or a delegate type to convert to");
}

TEST(Lambdas, ReportTheirOwnMistakeAndNotTheOverloadThatFails) {
    expectMistake(inClass("void F<R>(Func<P, R> f) => F(p => p.§Nothing);"),
                  "'P' has no member named 'Nothing'");
    expectMistake("new int[0].Where(x => §x + 1);", "cannot convert 'int' to 'bool'");
    expectMistake(inClass("void F(Func<int> f, int n) => §F(() => 1, true);"),
                  "'P.F(Func<int>, int)' cannot take the arguments (lambda, bool)");
}

TEST(MethodGroups, ThatAreNotCalledAreNamed) {
    expectMistake(inMain("Console.WriteLine(§Maybe);"),
                  "'P.Maybe' is a method, so it needs '(...)', or a delegate type to convert to");
    for (const char* use : {"Console.WriteLine(§a.Sum);", "var b = 0 < §a.Sum;", "§a.Sum.ToString();"})
        expectMistake(std::string("int[] a = { };") + use,
                      "'Enumerable.Sum' is a method, so it needs '(...)', or a delegate type to convert to");
}

TEST(MethodGroups, OfExtensionMethodsMustFitAndExtendAReference) {
    expectMistake("Func<string> f = §new int[0].Sum;",
                  "'Enumerable.Sum' does not have the parameters and result of 'Func<string>'");
    expectMistake(
        "Action f = §1.F; static class E { public static void F(this int n) { } }",
        "'E.F' extends 'int', which is not a reference type, so it cannot be a delegate; write a lambda");
}

TEST(Lambdas, FollowTheRulesOfFlowAndCapture) {
    expectMistake(inMain("int x; Func<int> f = () => §x;"), "'x' may be used here before it is assigned");
    expectMistake(inMain("int x; Action f = () => x = 1; int y = §x;"),
                  "'x' may be used here before it is assigned");
    expectMistake(inMain("Func<int> f = §() => { if (Maybe()) return 1; };"),
                  "'lambda' can reach its end without returning a value");
    expectMistake(inMain("return; int §F() { }"), "'F' can reach its end without returning a value");
    expectMistake(inMain("while (Maybe()) { Action a = () => { §break; }; }"),
                  "'break' belongs inside a loop or a switch");
    expectMistake(inClass("Func<int> F(ref int x) => () => §x;"),
                  "'x' is a 'ref' or 'out' variable, so a lambda or local function cannot use it");
    expectMistake(inFile("struct S { Func<S> F() => () => §this; }"),
                  "a lambda or local function in a struct cannot use 'this'; copy it to a local first");
}

TEST(LocalFunctions, NeedWhatTheyReadToBeAssignedAtEveryCall) {
    for (const char* body : {
             "int x; F(); int F() => §x;",
             "F(); int x = 1; int F() => §x;",
             "F(); var (x, y) = (1, 2); int F() => §x;",
             "int x; if (Maybe()) { x = 1; F(); } G(); void G() => F(); int F() => §x;",
             "int x; Func<int> f = F; x = 1; int F() => §x;",
             "int x; F<int>(); int F<T>() => §x;",
             "int x; F(out x); void F(out int y) => y = §x;",
             "int x; F(); int y = §x; void F() { if (Maybe()) x = 1; }",
             "int x; Action f = F; int y = §x; void F() => x = 1;",
             "int x; F(); int y = §x; System.Collections.IEnumerable F() { x = 1; yield break; }",
             "int x; int y = §x; int F() => x;",
             "void F() { int x; int y = §x; }",
             "F(); void F() { int x; if (Maybe()) { F(); int y = §x; } x = 1; }",
         }) {
        SCOPED_TRACE(body);
        expectMistake(inMain(body), "'x' may be used here before it is assigned");
    }
    expectMistake(inClass("int §G() { F(); void F() => throw new Exception(); }"),
                  "'P.G' can reach its end without returning a value");
}

TEST(Statements, UsingsRefLocalsQueriesAndLocksAreChecked) {
    expectMistake(inMain("§goto end; using IDisposable d = null; end: ;"),
                  "a jump cannot pass over a 'using' declaration");
    expectMistake(inMain("int[] a = { 1 }; goto end; ref int r = ref a[§0]; end: r = 1;"),
                  "'ref' may be used here before it is assigned");
    expectMistake(inMain("var q = from x in new int[0] where x > 0§;"),
                  "expected 'select' or 'group' to end the query, found ';'");
    expectMistake(inMain("lock (§1) { }"), "'lock' needs a reference type, but 'int' is a value type");
    expectMistake(inMain("int x = 0; ref long r = ref §x;"), "a 'ref long' cannot refer to a 'int'");
}

TEST(Events, AreOnlySubscribedToFromOutside) {
    expectMistake(inFile("class A { public event Action E; } class B { void F(A a) => §a.E(); }"),
                  "'A.E' is an event, so here it can only be used with '+=' and '-='");
    expectMistake(inClass("event §int E;"), "an event needs a delegate type, which 'int' is not");
}

TEST(Iterators, FollowTheRules) {
    const auto iterator = [](const std::string& body) {
        return inClass("System.Collections.IEnumerable F() { " + body + " }");
    };
    expectMistake(inMain("§yield return 1;"),
                  "'yield' belongs in a method that returns IEnumerable<T> or IEnumerator<T>");
    expectMistake(iterator("yield return 1; §return;"),
                  "an iterator cannot 'return': write 'yield return' or 'yield break'");
    expectMistake(iterator("try { §yield return 1; } catch { }"),
                  "'yield' cannot be in a finally block, nor 'yield return' in a try that has a catch");
    expectMistake(
        inMain("foreach (var x in §new P()) { }"),
        "'foreach' needs an array, a string or a type with a GetEnumerator method, but this is 'P'");
}

TEST(Values, OfTuplesNullablesAndPatternsAreChecked) {
    expectMistake(inMain("int? n = 1; int m = §n;"), "cannot convert 'int?' to 'int' without a cast");
    expectMistake(inMain("var (a, b) = §(1, 2, 3);"), "this tuple has 3 elements, not 2");
    expectMistake(inMain("var x = §default;"), "nothing here gives this 'default' a type");
    expectMistake(inMain(R"(var x = §1 switch { 1 => 1, _ => "" };)"),
                  "the arms of this switch have no common type");
    expectMistake(inMain("int n = 1; bool b = 2 is §n;"), "expected a constant or a type in this pattern");
    expectMistake(inMain("object o = 1; if (o is int n || Maybe()) o = §n;"),
                  "'n' may be used here before it is assigned");
    expectMistake(inMain("var p = new P { §1, 2 };"), "'P' has no member named 'Add'");
    expectMistake(inFile("record R(int X) { void F() => §X = 1; }"),
                  "'R.X' is 'init', so only a constructor or an initialiser can set it");
    expectMistake(inFile("readonly struct S { int §x; }"),
                  "a readonly struct can have only readonly fields, and properties with no 'set'");
    expectMistake(
        "class A { }\n§System.Console.WriteLine();",
        "expected a type here: members belong in a type, and top-level statements before the first type");
}

}  // namespace
}  // namespace gclab::language
