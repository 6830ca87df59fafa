#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Declarations, NamesAndParametersFollowTheRules) {
    expectMistake(inFile("class A { } class §A { }"), "'A' is already declared");
    expectMistake(inClass("int x; void §x() { }"), "'P.x' is already declared");
    expectMistake(inClass("void F(int a) { } void §F(int b) { }"),
                  "'P.F' is already declared with the same parameter types");
    expectMistake(inClass("void F(ref int a) { } void §F(out int b) { b = 0; }"),
                  "'P.F' is already declared with the same parameter types");
    expectMistake(inClass("int §P;"), "a member cannot have the name of its type, 'P'");
    expectMistake(inClass("void F(int a, int §a) { }"), "the parameter 'a' is declared twice");
    expectMistake(inClass("void F(params int[] §a, int b) { }"),
                  "the parameter 'a' has 'params', so it must be the last, and an array of one dimension");
    expectMistake(inClass("void F(int a = 1, int §b) { }"),
                  "the parameter 'b' needs a default value, because an earlier one has one");
    expectMistake(inClass("void F(int a = §new Random().Next()) { }"),
                  "expected a constant of type 'int' here");
    expectMistake(inClass("static void F(this int §a) { }"),
                  "the parameter 'a' can have 'this' only as the first of a method in a static class that is "
                  "not nested");
}

TEST(Declarations, DestructorsFollowTheRules) {
    expectAccepted(
        inFile("class A { ~A() { } void Finalize() { } } sealed class B : A { ~B() => GC.Collect(); }"));
    expectMistake(inClass("~§Q() { }"), "a destructor must have the name of its class, 'P'");
    expectMistake(inClass("~P(§int a) { }"),
                  "expected ')' after '(', since a destructor has no parameters, found 'int'");
    expectMistake(inClass("public ~§P() { }"), "a destructor cannot be 'public'");
    expectMistake(inClass("~P() { } ~§P() { }"), "'~P' is already declared with the same parameter types");
    expectMistake(inFile("struct S { ~§S() { } }"), "only a class can have a destructor");
    expectMistake(inFile("static class S { ~§S() { } }"), "a member of a static class must be static");
    expectMistake(inClass("protected override void §Finalize() { }"),
                  "'Finalize' cannot be overridden: write a destructor, '~P()'");
    EXPECT_EQ(mistakesIn(inClass("~P() { } void F() { Finalize(); }")).size(), 1);
}

TEST(Declarations, MembersFollowTheRules) {
    expectMistake(inClass("§void x;"), "no value can have the type 'void'");
    expectMistake(inClass("§Math m;"), "no value can have the type 'Math', which is a static class");
    expectMistake(inClass("const int §X;"), "a constant needs a value");
    expectMistake(inClass("const int A = B, B = §A;"), "the value of 'A' depends on itself");
    expectMistake(inClass("const object O = §1;"), "expected a constant of type 'object' here");
    expectMistake(inClass("virtual int §x;"), "this field cannot be 'virtual'");
    expectMistake(inClass("virtual void §F() { }"),
                  "a virtual, abstract or overriding member cannot be private");
    expectMistake(inClass("public abstract void §F();"),
                  "only an abstract class can have an abstract member");
    expectMistake(inClass("void §F();"), "'P.F' needs a body, because it is not abstract");
    expectMistake(inClass("abstract class A { public abstract void §F() { } }"),
                  "'P.A.F' is abstract, so it cannot have a body");
    expectMistake(inClass("static class S { int §x; }"), "a member of a static class must be static");
    expectMistake(inClass("abstract sealed class §S { }"), "this type cannot be 'sealed'");
    expectMistake(inClass("public private int §x;"), "this has more than one access modifier");
    expectMistake(inClass("class H { } public H §F() { return null; }"),
                  "'P.F' is public, but uses the less accessible type 'P.H'");
}

TEST(Declarations, TypesFollowTheRules) {
    expectMistake(inClass("struct S { S §s; }"),
                  "the struct 'P.S' would contain itself, through 'P.S.s'; make it a class");
    expectMistake(inClass("struct A { B b; } struct B { A §a; }"),
                  "the struct 'P.A' would contain itself, through 'P.B.a'; make it a class");
    expectMistake(inClass("class A : B { } class B : §A { }"), "'P.B' would inherit from itself");
    expectMistake(inClass("class A : §string { }"),
                  "nothing can inherit from 'string', which is sealed, static or special");
    expectMistake(inClass("class A { } struct S : §A { }"),
                  "'P.A' is not an interface; only a class has a base class, and names it first");
    expectMistake(inClass("interface I { int §x; }"),
                  "an interface can have only methods, properties, indexers and events");
    expectMistake(inClass("enum E : §string { }"),
                  "an enum's underlying type must be one integer type, such as 'int' or 'byte'");
    expectMistake(inClass("enum E : byte { A = 255, §B }"), "the value of 'B' does not fit in 'byte'");
}

TEST(Declarations, InheritanceFollowsTheRules) {
    expectMistake(inClass("public override void §F() { }"),
                  "'P.F' has nothing to override: no base class has it with these parameters");
    expectMistake(inClass("class A { public void F() { } } class B : A { public override void §F() { } }"),
                  "'P.A.F' cannot be overridden, because it is not virtual or abstract");
    expectMistake(inClass("public override int §ToString() { return 1; }"),
                  "'P.ToString' must have the type 'string', like what it overrides");
    expectMistake(inClass(R"(protected override string §ToString() { return ""; })"),
                  "'P.ToString' must be public, like what it overrides");
    expectMistake(inClass("abstract class A { public abstract void F(); } class §B : A { }"),
                  "'P.B' must override the abstract 'P.A.F', or be abstract too");
    expectMistake(inClass("class §A : IDisposable { void Dispose() { } }"),
                  "'P.A' must implement 'IDisposable.Dispose', with a public member of the same signature");
    expectMistake(inClass("void §IDisposable.Dispose() { }"),
                  "'P' does not list 'IDisposable' among its interfaces");
    expectMistake(inClass("class A { public A(int x) { } } class §B : A { }"),
                  "'P.A(int)' cannot take the arguments ()");
    expectMistake(inClass("P() : this(1) { } §P(int x) : this() { }"),
                  "this constructor would call itself for ever, through ': this(...)'");
}

TEST(Declarations, OperatorsFollowTheRules) {
    expectMistake(inClass("static P operator §+(P a, P b) { return a; }"),
                  "an operator must be 'public static'");
    expectMistake(inClass("public static int operator §+(int a, int b) { return a; }"),
                  "an operator of 'P' needs a parameter of type 'P'");
    expectMistake(inClass("public static bool operator §<(P a, P b) { return true; }"),
                  "the operator '<' needs a matching operator '>'");
    expectMistake(inClass("public static §implicit operator object(P a) { return a; }"),
                  "a conversion must be between 'P' and an unrelated class or struct");
}

TEST(Declarations, OnlyAnAutomaticPropertyHasAnInitialValue) {
    expectMistake(inClass("int §X { get { return 1; } } = 2;"),
                  "only an automatic property can have an initial value");
}

}  // namespace
}  // namespace gclab::language
