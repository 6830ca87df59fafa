#include "core/language/program.h"

#include <map>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

#include "core/language/build_model.h"
#include "core/language/checker/bodies.h"
#include "core/language/checker/constants.h"
#include "tests/core/language/compiling.h"

namespace gclab::language {
namespace {

using NodeCounts = std::map<std::string_view, int>;

NodeCounts nodesOf(const std::string& source) {
    const auto program = compile(source);
    NodeCounts counts;
    for (const Node& node : program->nodes())
        ++counts[nameOf(node.kind)];
    return counts;
}

/// The initial value of the last variable that Main declares.
const Expression& lastValue(Program& program) {
    const Statement* statement = &program.bodyOf(program.main());
    while (const auto* block = std::get_if<Block>(&statement->form))
        statement = block->statements.back();
    return *std::get<Declare>(statement->form).value;
}

void expectConstant(const std::string& expression, std::string_view type, const Constant& value) {
    const auto program = compile(inMain("var x = " + expression + ";"));
    EXPECT_EQ(lastValue(*program).type->name, type) << expression;
    EXPECT_TRUE(lastValue(*program).constant == value) << expression;
}

/// The parameter types of the method that the expression calls.
std::string overloadFor(const std::string& members, const std::string& expression) {
    const auto program = compile("class P { " + members +
                                 " static void Main() { string s = null; var x = " + expression + "; } }");
    std::string types;
    for (const Variable* parameter : std::get<Call>(lastValue(*program).form).method->parameters)
        types += (types.empty() ? "" : ", ") + parameter->type->name;
    return types;
}

/// Parses and checks all that there is to a type, and to those nested in it.
void checkWhole(Model& model, const TypeSymbol& type) {
    checkBodies(model, type.completed());
    for (const Member* member : type.members) {
        if (member->nestedType)
            checkWhole(model, *member->nestedType);
        if (member->constant)
            evaluateConstant(model, *member->constant);
        for (const Parameter& parameter : member->parameters)
            if (parameter.defaultValue)
                evaluateConstant(model, *parameter.defaultValue);
    }
}

TEST(Library, AllOfItChecksWhicheverTypeComesFirst) {
    for (const bool backwards : {false, true}) {
        const SourceMap sources({}, librarySources());
        Reporter reporter(sources);
        Model model(reporter);
        buildModel(model);
        std::vector<TypeSymbol*> types = model.libraryTypes;
        if (backwards)
            std::ranges::reverse(types);
        for (const TypeSymbol* type : types)
            checkWhole(model, *type);
        reporter.throwIfAny();
        EXPECT_GT(model.nodes.size(), 1000U);
        EXPECT_TRUE(std::ranges::none_of(model.libraryTypes, &TypeSymbol::awaitsMembers));
        for (const auto& [name, methods] : model.extensionMethods)
            for (const Member* method : methods)
                EXPECT_GT(std::ranges::count(model.libraryExtensions[name], method->owner), 0) << name;
    }
}

TEST(Library, ATypeIsParsedOnlyIfItIsReached) {
    std::vector<SourceFile> library = librarySources();
    library.push_back(
        {"Broken.cs", "namespace System\n{\n    public class Broken\n    {\n        int 1;\n    }\n}\n"});
    EXPECT_NO_THROW(Program({{"test.cs", inMain("Console.WriteLine(1);")}}, library));
    try {
        const Program program({{"test.cs", inMain("new Broken();")}}, library);
        FAIL() << "accepted";
    } catch (const CompileError& error) {
        EXPECT_NE(std::string_view(error.what()).find("Broken.cs:5:13: error: expected"),
                  std::string_view::npos);
    }
}

TEST(Library, IsCheckedOnDemandAndSeesItsOwnTypes) {
    const auto program =
        compile("namespace System { class String { } } class Runtime { } class P { static void Main() { } }");
    EXPECT_EQ(program->nodes().size(), 0U);
    const Statement& body = program->bodyOf(program->libraryMethod("System.Object", "ToString"));
    EXPECT_TRUE(program->isLibrary(body.span));
    EXPECT_GT(program->nodes().size(), program->userNodeCount());
    EXPECT_EQ(program->libraryType("System.String").name, "string");
    EXPECT_THROW(program->libraryMethod("System.String", "Concat"), std::logic_error);
}

TEST(Nodes, AreWhatWasWritten) {
    EXPECT_EQ(nodesOf(inClass("int F() { return (6 + 7); }")),
              (NodeCounts{{"Add", 1}, {"Literal", 2}, {"Return", 1}}));
    EXPECT_EQ(nodesOf(inClass("string F(int a) => \"<\" + \"<\" + a + (a + \">\");")),
              (NodeCounts{{"Add", 4}, {"Literal", 3}, {"Variable", 2}}));
    EXPECT_EQ(
        nodesOf(inClass("void F(int[,] a, long n) { foreach (var e in a) n += e; }")),
        (NodeCounts{{"Foreach", 1}, {"Variable", 3}, {"CompoundAssign", 1}, {"ExpressionStatement", 1}}));
    EXPECT_EQ(nodesOf(inClass("int x; int X { get; } int F() => x++ - this.X;")),
              (NodeCounts{{"Field", 1}, {"Increment", 1}, {"Subtract", 1}, {"This", 1}, {"Property", 1}}));
}

TEST(Nodes, AreMadeOnce) {
    EXPECT_EQ(nodesOf(inClass("int x = 1; P() { } P(int a) { }")), (NodeCounts{{"Literal", 1}}));
    EXPECT_EQ(nodesOf(inClass("const int C = 1 + 2; int F(int a = 3 * 4) => F() * C * C;")),
              (NodeCounts{{"Call", 1}, {"Constant", 2}, {"Multiply", 2}}));
}

TEST(Constants, LiteralsHaveCSharpsTypesAndValues) {
    expectConstant("0b1010_1010", "int", 170);
    expectConstant("0xFFFFFFFF", "uint", 4294967295);
    expectConstant("4294967296", "long", 4294967296);
    expectConstant("18446744073709551615", "ulong", -1);
    expectConstant("1Lu", "ulong", 1);
    expectConstant("-2147483648", "int", -2147483648);
    expectConstant("-(2147483648)", "long", -2147483648);
    expectConstant(".1f", "float", double{0.1F});
    expectConstant("1_0e-1", "double", 1.0);
    expectConstant("1e-999", "double", 0.0);
    expectConstant(R"('\x41')", "char", 65);
    expectConstant(R"("\té\U0001F600\\")", "string", u"\té\U0001F600\\");
    expectConstant("@\"a\"\"\\\nb\"", "string", u"a\"\\\nb");
}

TEST(Constants, FoldAsCSharpDoes) {
    expectConstant("1 + 2 * 3 << 1 | 1", "int", 15);
    expectConstant("-7 / 2 * 10 + -7 % 2", "int", -31);
    expectConstant("1 << 33", "int", 2);
    expectConstant("-8L >> 1", "long", -4);
    expectConstant("~0u", "uint", 4294967295);
    expectConstant("1u + -2", "long", -1);
    expectConstant("'a' + 1", "int", 98);
    expectConstant("unchecked((sbyte)200)", "sbyte", -56);
    expectConstant("unchecked(ulong.MaxValue * ulong.MaxValue)", "ulong", 1);
    expectConstant("ulong.MaxValue > 1", "bool", 1);
    expectConstant("(int)-2.9", "int", -2);
    expectConstant("16777216f + 1", "float", 16777216.0);
    expectConstant("0.0 / 0 == 0.0 / 0", "bool", 0);
    expectConstant(R"("a" + null + nameof(P.Main) == "aMain" ? sizeof(long) : 0)", "int", 8);
}

TEST(Overloads, TheBetterConversionWins) {
    EXPECT_EQ(
        overloadFor("static int F(long a) => 0; static int F(double a) => 0; static int F(object a) => 0;",
                    "F(1)"),
        "long");
    EXPECT_EQ(overloadFor("static int F(uint a) => 0; static int F(int a) => 0;", "F((byte)1)"), "int");
    EXPECT_EQ(overloadFor("static int F(object a) => 0; static int F(string a) => 0;", "F(null)"), "string");
    EXPECT_EQ(overloadFor("static int F(params int[] a) => 0; static int F(int a, int b = 0) => 0;", "F(1)"),
              "int, int");
    EXPECT_EQ(overloadFor("static int F(int a, int b = 0) => 0; static int F(int a) => 0;", "F(1)"), "int");
}

TEST(Overloads, ADerivedClassHidesItsBase) {
    EXPECT_EQ(overloadFor("class A { public virtual int F(int a) => 0; }"
                          "class B : A { public override int F(int a) => 0; public int F(double a) => 0; }",
                          "new B().F(1)"),
              "double");
}

TEST(Strings, AreJoinedByOneCall) {
    EXPECT_EQ(overloadFor("", R"(s + "a" + "b" + s)"), "string, string, string");
    EXPECT_EQ(overloadFor("", "1 + 2 + s"), "object, object");
    EXPECT_EQ(overloadFor("", "s + s + s + (s + s)"), "string[]");
    EXPECT_EQ(overloadFor("", R"($"{s}{1,2:x}")"), "string, object, object");
}

TEST(Types, KnowTheirNamesAndOverrides) {
    const auto program = compile(
        "namespace N { interface I { int F(); } class A : I { public virtual int F() => 1;"
        " public class B : A { public override int F() => 2; } public class C : B { public new int F() => 3; "
        "}"
        " static void Main() { int x = ((I)new C[1][,] { null }[0][0, 0]).F(); } } }");
    const Call& call = std::get<Call>(lastValue(*program).form);
    const Expression& element = *std::get<Convert>(call.receiver->form).operand;
    const Type& jagged =
        *std::get<ElementAccess>(std::get<ElementAccess>(element.form).array->form).array->type;
    EXPECT_EQ(jagged.name, "A.C[][,]");
    EXPECT_EQ(jagged.fullName, "N.A+C[,][]");
    EXPECT_TRUE(call.isVirtual);
    EXPECT_EQ(program->overrideOf(*call.method, *element.type)->owner->name, "A.B");
    EXPECT_EQ(program->overrideOf(*call.method, jagged), nullptr);
    EXPECT_TRUE(program->isInstance(*element.type, *call.method->owner));
    EXPECT_FALSE(program->isInstance(jagged, *call.method->owner));
}

}  // namespace
}  // namespace gclab::language
