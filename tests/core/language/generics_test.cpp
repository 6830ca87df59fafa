#include <gtest/gtest.h>

#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

TEST(Generics, ABodyIsCheckedOnceForAllArguments) {
    expectMistake(inClass("T Sum<T>(T a, T b) => §a + b;"),
                  "the operator '+' cannot be applied to 'T' and 'T'");
    expectMistake(inClass("bool Same<T>(T a, T b) => §a == b;"),
                  "the operator '==' cannot be applied to 'T' and 'T'");
    expectMistake(inClass("T None<T>() => §null;"), "cannot convert 'null' to 'T'");
    expectMistake(inClass("int F<T>(T a) => (int)§a;"), "cannot convert 'T' to 'int', even with a cast");
    expectMistake(inClass("T Make<T>() => §new T();"),
                  "'new T()' needs the constraint 'where T : new()', and takes no arguments");
    expectMistake(inClass("int F<T>(T a) => a.§Length;"), "'T' has no member named 'Length'");
}

TEST(Generics, ArgumentsMustMeetConstraints) {
    expectMistake(inFile("class C<T> where T : class { §C<int> c; }"),
                  "'int' cannot be the 'T' of 'C<T>', which must be a reference type");
    expectMistake(
        inMain("§Nullable<int?> n;"),
        "'int?' cannot be the 'T' of 'Nullable<T>', which must be a value type that is not nullable");
    expectMistake(inClass("void F<T>(T x) where T : IComparable<T> => §F(this);"),
                  "'P' cannot be the 'T' of 'P.F', which must be a kind of 'IComparable<P>'");
    expectMistake(inClass("void F<T>() where T : new() => §F<string>();"),
                  "'string' cannot be the 'T' of 'P.F', which must be a type with a public constructor that "
                  "takes no arguments");
    expectMistake(inFile("class C<T> where T : §string { }"),
                  "'string' cannot be a constraint, because nothing derives from it");
}

TEST(Generics, LoseATieWithAPlainMethod) {
    expectAccepted(
        inClass("int F(object[] a) => 0; void F<T>(System.Collections.Generic.IEnumerable<T> a) { } int G() "
                "=> F(new P[0]);"));
}

TEST(Generics, TypeArgumentsAreCountedOrInferred) {
    expectMistake(inFile("class C<T> { §C c; }"), "'C<T>' takes 1 type argument, not 0");
    expectMistake(inMain("§Maybe<int>();"), "'Maybe' does not take 1 type argument");
    expectMistake(inClass("void F<T>(T a, T b) => §F(1, this);"),
                  "the type arguments of 'P.F(T, T)' cannot be inferred from these arguments; write them, as "
                  "in 'F<...>(...)'");
}

TEST(Generics, DeclarationsFollowTheRules) {
    expectMistake(inFile("struct §S { S? next; }"),
                  "the struct 'S' would contain itself, through 'S?.value'; make it a class");
    expectMistake(inFile("interface I<in T> { } class C : I<I<C>>, I<I<D>> { I<C> F() => §this; } class D : "
                         "I<I<C>>, I<I<D>> { }"),
                  "cannot convert 'C' to 'I<C>' without a cast");
    expectMistake(inFile("class C<T, §T> { }"), "the type parameter 'T' is declared twice");
    expectMistake(inFile("class C<T> : §T { }"), "'C<T>' cannot inherit from a type parameter");
    expectMistake(inFile("class C<out §T> { }"),
                  "only an interface or a delegate can have 'in' or 'out' type parameters");
    expectMistake(inFile("interface I<out T> { void §F(T x); }"),
                  "'T' is declared 'out', so 'I<T>.F' cannot take it");
    expectMistake(inClass("void F<T>(T x) { } void §F<U>(U x) { }"),
                  "'P.F' is already declared with the same parameter types");
    expectMistake(inMain("Func<int> f = null; Func<object> g = §f;"),
                  "cannot convert 'Func<int>' to 'Func<object>'");
}

}  // namespace
}  // namespace gclab::language
