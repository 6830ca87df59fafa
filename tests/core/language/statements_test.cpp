#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Statements, JumpsAndHandlersFollowTheRules) {
    expectMistake(inMain("§break;"), "'break' belongs inside a loop or a switch");
    expectMistake(inMain("§continue;"), "'continue' belongs inside a loop");
    expectMistake(inMain("goto §nowhere;"), "there is no label 'nowhere' in this block or one around it");
    expectMistake(inMain("goto §inner; { inner: ; }"),
                  "there is no label 'inner' in this block or one around it");
    expectMistake(inMain("a: ; §a: ;"), "the label 'a' is already declared");
    expectMistake(inMain("§goto case 1;"), "'goto case' and 'goto default' belong inside a switch");
    expectMistake(inMain("switch (1) { case 1: §goto case 2; }"), "the switch has no such label to go to");
    expectMistake(inMain("switch (1) { case 1: break; §case 1: break; }"),
                  "the switch already has this label");
    expectMistake(inMain("int n = 1; switch (1) { case §n: break; }"),
                  "expected a constant of type 'int' here");
    expectMistake(inMain("return §1;"), "'P.Main' returns nothing, so 'return' takes no value");
    expectMistake(inClass("int F() { §return; }"), "expected a value of type 'int' after 'return'");
    expectMistake(inMain("§throw;"), "'throw' needs an exception, except inside a catch block");
    expectMistake(inMain("throw §1;"), "cannot convert 'int' to 'Exception'");
    expectMistake(inMain("try { } catch (§string s) { }"),
                  "'string' is not an exception, so it cannot be caught");
    expectMistake(inMain("try { } catch (Exception) { } catch (§ArgumentException) { }"),
                  "an earlier clause already catches every 'ArgumentException'");
    expectMistake(inMain("try { } finally { §return; }"), "'return' cannot leave a finally block");
    expectMistake(inMain("while (true) try { } finally { §break; }"), "a jump cannot leave a finally block");
    expectMistake(inMain(R"(using (var §s = "") { })"),
                  "'using' needs an IDisposable, which 'string' is not");
    expectMistake(inMain("using (IDisposable d = null) §d = null;"),
                  "this cannot be assigned: 'd' is a using variable");
}

TEST(Statements, FlowMustAssignAndReturn) {
    expectMistake(inMain("int x; §x++;"), "'x' may be used here before it is assigned");
    expectMistake(inMain("int x = §x + 1;"), "'x' may be used here before it is assigned");
    expectMistake(inMain("int x; if (Maybe()) x = 1; Console.Write(§x);"),
                  "'x' may be used here before it is assigned");
    expectMistake(inMain("int x; while (Maybe()) x = 1; Console.Write(§x);"),
                  "'x' may be used here before it is assigned");
    expectMistake(inMain(R"(int x; if (Maybe() && int.TryParse("", out x)) { } else Console.Write(§x);)"),
                  "'x' may be used here before it is assigned");
    expectMistake(inMain("if (new object() is string s) { } Console.Write(§s);"),
                  "'s' may be used here before it is assigned");
    expectMistake(inMain("int x; try { x = 1; } catch { } Console.Write(§x);"),
                  "'x' may be used here before it is assigned");
    expectMistake(inMain("int x; try { x = 1; } finally { Console.Write(§x); }"),
                  "'x' may be used here before it is assigned");
    expectMistake(inMain("goto b; a: int y = 1; int x = 1; c: Console.Write(§x); return; b: goto c;"),
                  "'x' may be used here before it is assigned");
    expectMistake(
        inMain(
            R"(switch (new object().ToString()) { case "a": int x = 1; break; default: Console.Write(§x); break; })"),
        "'x' may be used here before it is assigned");
    expectMistake(inMain("switch (new Random().Next()) { §case 1: Console.Write(1); case 2: break; }"),
                  "control cannot fall out of this case; end it with 'break'");
    expectMistake(inMain("switch (new Random().Next()) { §case 1: }"),
                  "control cannot fall out of this case; end it with 'break'");
    expectMistake(inClass("int §F(bool b) { if (b) return 1; }"),
                  "'P.F' can reach its end without returning a value");
    expectMistake(inClass("int §F() { while (true) { break; } }"),
                  "'P.F' can reach its end without returning a value");
    expectMistake(inClass("int X { §get { } }"), "'P.X' can reach its end without returning a value");
    expectMistake(inClass("void §F(out int x) { }"), "'x' must be assigned before 'P.F' returns");
    expectMistake(inClass("void F(out int x) { int y = §x; x = y; }"),
                  "'x' may be used here before it is assigned");
    expectMistake(inClass("struct S { int a, b; §S(int x) { a = x; } }"),
                  "'b' must be assigned before 'P.S' returns");
    expectMistake(inClass("struct S { int a; S(int x) { §F(); a = x; } void F() { } }"),
                  "'this' may be used here before it is assigned");
    expectMistake(inClass("struct S { public int a, b; } S F() { S s; s.a = 1; return §s; }"),
                  "'s' may be used here before it is assigned");
}

TEST(Statements, FlowThatAssignsAndReturnsIsAccepted) {
    expectAccepted(inMain("int x; if (Maybe()) x = 1; else x = 2; Console.Write(x);"));
    expectAccepted(inMain("int x; while (true) { x = 1; break; } Console.Write(x);"));
    expectAccepted(inMain("int x; do { x = 1; } while (x < 0); Console.Write(x);"));
    expectAccepted(inMain(R"(int x; if (!Maybe() || !int.TryParse("", out x)) return; Console.Write(x);)"));
    expectAccepted(inMain("if (!(new object() is string s)) return; Console.Write(s);"));
    expectAccepted(inMain("int x; try { } finally { x = 1; } Console.Write(x);"));
    expectAccepted(inMain("int x; try { goto end; } finally { x = 1; } end: Console.Write(x);"));
    expectAccepted(inMain("int x; try { x = 1; } finally { } Console.Write(x);"));
    expectAccepted(inMain("int x; if (false) Console.Write(x);"));
    expectAccepted(inMain("int x; return; Console.Write(x);"));
    expectAccepted(inMain("int x; switch (2) { case 2: x = 1; break; } Console.Write(x);"));
    expectAccepted(inClass("int F() { while (true) { } }"));
    expectAccepted(inClass("int F() { try { } finally { throw null; } }"));
    expectAccepted(inClass("struct S { public int a, b; } S F() { S s; s.a = 1; s.b = s.a; return s; }"));
    expectAccepted(inClass("struct E { } E F() { E e; return e; }"));
    expectAccepted(inClass(
        "struct S { int a; int B { get; } S(int x) { a = x; B = x; a = B; } S(bool b) : this() { } }"));
    expectAccepted(inClass("void F(out int x) { try { return; } finally { x = 1; } }"));
}

}  // namespace
}  // namespace gclab::language
