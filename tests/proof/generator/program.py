"""A whole program: its types and methods are declared first, and then their bodies are written."""

from dataclasses import replace
from random import Random

from . import arithmetic, expressions, library, statements
from .literals import created, leaf
from .model import (BASE, BOOL, CHAR, CLASSES, DOUBLE, ENUM, FLOAT, INT, INTEGERS, LEAF, MIDDLE, NUMBERS,
                    OBJECT, SHAPE, STRING, STRUCT, Access, Kind, Method, Parameter, T, Type, Variable,
                    composed)
from .scope import Lines, Rules, Scope, World, braced

RULES = Rules(arithmetic.RULES, expressions.RULES, library.RULES, statements.RULES)
USINGS = ("using System; using System.Collections.Generic; using System.Linq; using System.Text; "
          "using static Prelude;")


def choose_types(scope: Scope) -> None:
    """Few enough that variables of one type meet often."""
    numbers = [INT, scope.pick(INTEGERS), scope.pick(INTEGERS), scope.pick([FLOAT, DOUBLE])]
    plain = [*numbers, BOOL, ENUM, STRUCT]
    simple = [*plain, STRING, OBJECT, STRUCT, SHAPE, BASE, scope.pick(CLASSES)]
    simple.append(composed(Kind.NULLABLE, scope.pick(plain)))
    pair = scope.pick([Kind.TUPLE, Kind.TUPLE, Kind.PAIR])
    simple.append(composed(pair, scope.pick(simple), scope.pick(simple)))
    kinds = [Kind.ARRAY, Kind.SEQUENCE,
             scope.pick([Kind.LIST, Kind.LIST, Kind.DICTIONARY, Kind.GRID, Kind.CELL])]
    scope.types += [*simple, *(composed(kind, scope.pick(simple)) for kind in kinds),
                    composed(Kind.FUNCTION, scope.pick(simple), scope.pick(simple))]


def choose_members(scope: Scope) -> None:
    storable = [one for one in scope.types if one.kind not in (Kind.SEQUENCE, Kind.FUNCTION)]
    inline = [one for one in storable if not one.mentions(STRUCT) and not one.mentions(SHAPE)]
    members = scope.world.members
    members[STRUCT] = [Variable(".f0", INT), Variable(".f1", scope.pick(inline)),
                       Variable(".f2", scope.pick(inline))]
    inherited = [Variable(".Next", BASE), Variable(".Other", BASE),
                 Variable(".Shown", scope.pick(storable), Access.WRITE),
                 Variable(".fixedField", STRUCT, Access.READ)]
    for owner in CLASSES:
        members[owner] = inherited = [*inherited, Variable(f".in{owner}", scope.pick(storable))]


def choose_methods(scope: Scope) -> None:
    def parameters(*modes: str) -> list[Parameter]:
        chosen = [Parameter(scope.fresh(), scope.type(), scope.pick(modes))
                  for _ in range(scope.pick([1, 2]))]
        if scope.chance(0.3):
            number = scope.type(*NUMBERS)
            chosen.append(Parameter(scope.fresh(), number, default=created(scope, number, scope.leaf)))
        return chosen

    def generic(name: str, owners: tuple[Type, ...], constraint: str) -> Method:
        second = scope.pick([T, INT, composed(Kind.ARRAY, T), composed(Kind.FUNCTION, T, T)])
        first = Parameter(scope.fresh(), T, scope.pick(["", "", "ref "]))
        return Method(name, T, [first, Parameter(scope.fresh(), second)], owners, constraint)

    scope.world.methods += [
        Method("Act", scope.type(), parameters("", "", "ref "), (SHAPE, STRUCT, *CLASSES)),
        Method("Work", scope.type(), parameters("", "ref ", "out ")),
        Method("Items", scope.type(Kind.SEQUENCE), parameters("")),
        generic("Mix", scope.pick([(), tuple(CLASSES)]),
                scope.pick(["", "", "IShape", "IShape", "struct", "class"])),
    ]


def signature(method: Method, overrides: bool = False) -> str:
    parameters = ", ".join(f"{one.mode}{one.type} {one.name}{one.default and ' = ' + one.default}"
                           for one in method.parameters)
    where = f" where T : {method.constraint}" if method.constraint and not overrides else ""
    return f"{method.result} {method.name}{'<T>' * (method.constraint is not None)}({parameters}){where}"


def body(outer: Scope, method: Method, calls_base: bool = False) -> Lines:
    scope = replace(outer.having(*(Variable(one.name, one.type, capturable=not one.mode)
                                   for one in method.parameters)), nesting=1)
    if method.constraint is not None:
        scope.constraint = method.constraint
        scope.types = [*scope.types, T, T, T, composed(scope.pick([Kind.ARRAY, Kind.LIST, Kind.CELL]), T),
                       composed(Kind.FUNCTION, T, T)]
    if method.name == "Items":
        scope = replace(scope, yields=method.result.parts[0], nesting=2)
        return ["if (Spent()) yield break;", *scope.statements(3),
                f"yield return {scope.value(method.result.parts[0])};"]
    scope.returns = method.result
    lines = [f"{one.name} = {outer.leaf(one.type)};" for one in method.parameters if one.mode == "out "]
    lines.append(f"if (Spent()) return {scope.leaf(method.result)};")
    if calls_base:
        arguments = ", ".join(one.mode + one.name for one in method.parameters)
        lines.append(f"Log({scope.tag()}, base.{method.name}({arguments}));")
    return [*lines, *scope.statements(), f"return {scope.value(method.result)};"]


def parts(members: list[Variable]) -> str:
    return "object[] Parts() => new object[] { " + ", ".join(one.name[1:] for one in members) + " };"


def write_struct(scope: Scope) -> Lines:
    members, act = scope.world.members[STRUCT], scope.world.methods[0]
    inside = scope.having(Variable("this", STRUCT, capturable=False))
    return braced("struct S : IShape, IParts", [
        *(f"public {one.type} {one.name[1:]};" for one in members),
        f"public {parts(members)}",
        "public override string ToString() => Text(this);",
        "public static S operator +(S s, int n) { s.f0 += n; return s; }",
        *braced(f"public {signature(act)}", ["f0++;", *body(inside, act)])])


def write_class(scope: Scope, owner: Type) -> Lines:
    members = scope.world.members[owner]
    _, _, shown, fixed, *own = members
    initial = replace(scope, variables=[], initialising=True)
    lines = [f"public {own[-1].type} in{owner} = {initial.leaf(own[-1].type)};",
             f"public override {parts([shown._replace(name='.shown'), *members[:2], fixed, *own])}"]
    if owner == BASE:
        lines += [f"public A Next, Other; public readonly S fixedField = {initial.leaf(STRUCT)};",
                  f"protected {shown.type} shown = {initial.leaf(shown.type)};",
                  f"public {shown.type} Shown {{ get {{ return Say({scope.tag()}, shown); }} "
                  f"set {{ shown = Say({scope.tag()}, value); }} }}",
                  "public A(int n) { Next = Other = this; fixedField.f0 = n; }",
                  "public event Action<int> Changed; public void Raise(int n) { Changed?.Invoke(n); }",
                  f"public void Hear(int n) {{ Log({scope.tag()}, Serial + n); }}"]
    else:
        lines.append(f"public {owner}(int n) : base(n ^ {scope.tag()}) {{ }}")
    inside = scope.having(Variable("this", owner, Access.READ))
    for method in scope.world.methods:
        if owner in method.owners and (owner == BASE or scope.chance(0.4)):
            how = "virtual" if owner == BASE else scope.pick(["override", "override", "new virtual"])
            lines += braced(f"public {how} {signature(method, how == 'override')}",
                            body(inside, method, owner != BASE and scope.chance(0.5)))
    # C never names IShape again, because Mono would then pass over a method of B's that hides A's.
    base = {BASE: "Node, IShape", MIDDLE: scope.pick(["A", "A, IShape"]), LEAF: "B"}[owner]
    return braced(f"class {owner} : {base}", lines)


def write_run(scope: Scope, statics: list[Variable]) -> Lines:
    lines = [f"{one.name} = {replace(scope, variables=[]).leaf(one.type)};" for one in statics]
    scope = scope.having()
    for wanted in dict.fromkeys(scope.types):
        if wanted.kind not in (*NUMBERS, Kind.BOOL, Kind.ENUM) or scope.chance(0.7):
            name = scope.fresh()
            lines.append(f"{wanted} {name} = {created(scope, wanted, scope.leaf)};")
            scope.variables.append(Variable(name, wanted))
    for _ in range(5):
        lines += braced("try", ["Refuel();", *scope.having().statements()],
                        f" catch (Exception e) {{ Log({scope.tag()}, e); }}")
    roots = ", ".join(one.name for one in scope.variables if one.type.kind is not Kind.SEQUENCE)
    lines.append(f"Log({scope.tag()}, Checksum({roots}));")
    lines += [f"{one.name} = default({one.type});" for one in statics]
    return braced("public static void Run()", lines)


def generate(seed: int) -> str:
    """A namespace, P and the seed, whose `Program.Run` prints what it does. It needs prelude.cs."""
    scope = Scope(World(Random(seed), RULES, leaf), [])
    choose_types(scope)
    choose_members(scope)
    choose_methods(scope)
    statics = [Variable(f"Program.{scope.fresh()}", scope.type()) for _ in range(2)]
    scope.variables += statics
    underlying = scope.pick([one for one in INTEGERS if one != CHAR])
    program = [f"public static {one.type} {one.name.removeprefix('Program.')};" for one in statics]
    for method in scope.world.methods:
        if not method.owners:
            program += braced(f"public static {signature(method)}", body(scope, method))
    flags = scope.pick(["", "[Flags] "])
    lines = [f"{flags}enum E : {underlying} {{ X = {scope.pick('01')}, Y = 2, Z = 4 }}",
             f"interface IShape {{ {signature(scope.world.methods[0])}; }}", *write_struct(scope),
             *(line for owner in CLASSES for line in write_class(scope, owner)),
             *braced("static class Program", program + write_run(scope, statics))]
    return "\n".join([USINGS, *braced(f"namespace P{seed}", lines), ""])
