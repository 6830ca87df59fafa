#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/language/diagnostic.h"
#include "tests/core/simulation/simulating.h"

namespace gclab {
namespace {

std::string verdictOn(const std::string& source) {
    try {
        return std::string{nameOf(recordingOf(source).ending()->outcome)};
    } catch (const language::CompileError& error) {
        return error.diagnostics().front().message;
    }
}

/// Structs S0 to S20, where Sn takes 2^n bytes.
std::string doublingStructs() {
    std::string structs = "struct S0 { public byte a; }";
    for (int power = 1; power <= 20; ++power)
        structs += fmt::format("struct S{} {{ public S{} a, b; }}", power, power - 1);
    return structs;
}

std::string numbered(int count, std::string_view pattern) {
    std::string text;
    for (int i = 0; i < count; ++i)
        text += fmt::format(fmt::runtime(pattern), i);
    return text;
}

TEST(ProgramLimits, StructSize) {
    EXPECT_EQ(verdictOn(programWith("var s = new S20();", doublingStructs())), "finished");
    EXPECT_EQ(
        verdictOn(programWith("var s = new Over();", doublingStructs() + "struct Over { S20 a; byte b; }")),
        "'P.Over' is too large: the limit is 1 MiB");
}

TEST(ProgramLimits, GenericsThatWouldNeverEnd) {
    EXPECT_EQ(verdictOn(programWith("F(0, 1);", "static void F<T>(T x, int n) { if (n > 0) F(x, n - 1); }")),
              "finished");
    EXPECT_EQ(
        verdictOn(programWith(
            "F(0, 1);", "class B<T> { } static void F<T>(T x, int n) { if (n > 0) F(new B<T>(), n - 1); }")),
        "too many levels of type arguments within type arguments: the limit is 20");
}

TEST(ProgramLimits, InstancesOfGenerics) {
    // Each method calls the next with two new types, so there are 2^(levels + 2) instances.
    const auto doubling = [](int levels) {
        std::string members =
            fmt::format("class A<T> {{ }} class B<T> {{ }} static void F{}<T>() {{ }}", levels);
        for (int level = 0; level < levels; ++level)
            members +=
                fmt::format("static void F{0}<T>() {{ F{1}<A<T>>(); F{1}<B<T>>(); }}", level, level + 1);
        return programWith("F0<int>();", members);
    };
    EXPECT_EQ(verdictOn(doubling(13)), "finished");
    EXPECT_EQ(verdictOn(doubling(14)), "too many instances of generic types and methods: the limit is 50000");
}

TEST(ProgramLimits, CapturedVariables) {
    // Each of the functions needs all 400 variables, since it calls the one that uses them.
    const auto capturing = [](int functions) {
        return programWith(numbered(400, "int v{0} = 0;") + "void Use() {" + numbered(400, "v{0}++;") + "}" +
                           numbered(functions - 1, "Action f{0} = () => Use();"));
    };
    EXPECT_EQ(verdictOn(capturing(250)), "finished");
    EXPECT_EQ(verdictOn(capturing(251)),
              "too many variables captured by the functions within one method: the limit is 100000");
}

TEST(ProgramLimits, ObjectSize) {
    const auto withMebibytes = [](int count) {
        return programWith("new P();", doublingStructs() + numbered(count, "S20 f{};"));
    };
    EXPECT_EQ(verdictOn(withMebibytes(15)), "finished");
    EXPECT_EQ(verdictOn(withMebibytes(16)), "'P' is too large: the limit is 16 MiB");
}

TEST(ProgramLimits, FrameSize) {
    const auto withMebibytes = [](int count) {
        return programWith(numbered(count, "var v{} = new S20();"), doublingStructs());
    };
    EXPECT_EQ(verdictOn(withMebibytes(16)), "finished");
    EXPECT_EQ(verdictOn(withMebibytes(17)), "the method's variables are too large: the limit is 16 MiB");
}

TEST(ProgramLimits, Statics) {
    const auto withMebibytes = [](int count) {
        return programWith(numbered(count, "var v{0} = s{0}.a.a.a.a.a.a.a.a.a.a;"),
                           doublingStructs() + numbered(count, "static S20 s{};"));
    };
    EXPECT_EQ(verdictOn(withMebibytes(255)), "finished");
    EXPECT_THAT(verdictOn(withMebibytes(256)), testing::HasSubstr("statics and literals are too large"));
}

TEST(ProgramLimits, CodeThatDoublesWithEachFinallyBlock) {
    const auto nested = [](int depth) {
        return programWith(numbered(depth, "try {{}} finally {{") + std::string(depth, '}'));
    };
    EXPECT_EQ(verdictOn(nested(10)), "finished");
    EXPECT_THAT(verdictOn(nested(60)), testing::HasSubstr("too long"));
}

TEST(ProgramLimits, LiveReferences) {
    const auto keeping = [](int count) {
        return programWith(numbered(count, "var v{} = new P();") + numbered(count, "GC.KeepAlive(v{});"));
    };
    EXPECT_EQ(verdictOn(keeping(1000)), "finished");
    EXPECT_THAT(verdictOn(keeping(10'000)), testing::HasSubstr("too many references alive"));
}

TEST(ProgramLimits, DispatchTables) {
    const auto withClasses = [](int count) {
        return programWith(numbered(count, "new C{0}().M();"),
                           numbered(count, "class C{0} {{ public virtual void M() {{}} }}"));
    };
    EXPECT_EQ(verdictOn(withClasses(3100)), "finished");
    EXPECT_THAT(verdictOn(withClasses(3200)), testing::HasSubstr("too many types and virtual methods"));
}

TEST(ProgramLimits, DeepRecursionThatMonoAllowsRuns) {
    EXPECT_EQ(recordingOf(programWith("Console.Write(F(300000));",
                                      "static int F(int n) { return n == 0 ? 0 : F(n - 1) + 1; }"))
                  .printed,
              "300000");
}

}  // namespace
}  // namespace gclab
