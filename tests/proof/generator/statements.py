"""Rules for statements. For the reducer, each simple one is a line, and each block is indented."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from .literals import WORDS, created
from .model import BASE, CLASSES, ENUM, INT, NUMBERS, OBJECT, SEQUENCES, STRING, Access, Kind, Type, Variable
from .places import place
from .scope import Lines, Rules, Scope, StatementRule, braced

RULES = Rules()
LOOP_JUMPS = ("break;", "continue;")
STOP = "if (Spent()) break;"


def compound(weight: int) -> Callable[[StatementRule], StatementRule]:
    """For a rule with statements inside it, which applies only while there is nesting left."""
    def add(rule: StatementRule) -> StatementRule:
        return RULES.statement(weight)(wraps(rule)(lambda scope: rule(scope) if scope.nesting > 0 else None))
    return add


def loop_body(scope: Scope, *variables: Variable) -> Lines:
    return [STOP, *replace(scope.inner(*variables), jumps=LOOP_JUMPS).statements()]


@RULES.statement(5)
def log(scope: Scope) -> Lines:
    return [f"Log({scope.tag()}, {scope.value(scope.type())});"]


@RULES.statement(3)
def declare(scope: Scope) -> Lines:
    variable = Variable(scope.fresh(), scope.type())
    line = f"{scope.pick(['var', variable.type.name])} {variable.name} = {scope.value(variable.type)};"
    scope.variables.append(variable)
    return [line]


@RULES.statement(8)
def assign(scope: Scope) -> Lines | None:
    wanted = scope.type()
    target = place(scope, wanted, Access.WRITE)
    return [f"{target} = {scope.value(wanted)};"] if target else None


@RULES.statement(2)
def deconstruct(scope: Scope) -> Lines | None:
    found = [one for one in scope.types if one.kind is Kind.TUPLE]
    if not found or scope.is_lambda:  # In a lambda, it crashes mcs.
        return None
    subject = scope.pick(found)
    assignable = [one for one in scope.variables if one.access is Access.REF and one.name != "this"]
    targets = [[one.name for one in assignable if one.type == part] for part in subject.parts]
    if not all(targets):
        return None
    return [f"({scope.pick(targets[0])}, {scope.pick(targets[1])}) = Id({scope.value(subject)});"]


@RULES.statement(4)
def leave(scope: Scope) -> Lines:
    ways = [f"throw new {scope.pick(['Fault', 'WorseFault'])}({scope.tag()});", *scope.jumps * 2]
    if scope.returns:
        ways += [f"return {scope.value(scope.returns)};"] * 2
    if scope.yields:
        ways.append("yield break;")
    return [f"if ({scope.condition()}) {scope.pick(ways)}"]


@RULES.statement(20)
def yield_value(scope: Scope) -> Lines | None:
    return [f"yield return {scope.value(scope.yields)};"] if scope.yields else None


@RULES.statement(2)
def use_event(scope: Scope) -> Lines:
    owner, name = scope.leaf(BASE), scope.fresh()
    inside = scope.in_lambda(Variable(name, INT))
    handler = scope.pick([f"{name} => {{ if (!Spent()) Log({scope.tag()}, {inside.value(scope.type())}); }}",
                          f"{scope.leaf(BASE)}.Hear"])
    sign = scope.pick("++-")
    return [f"{owner}.Changed {sign}= {handler};", f"{owner}.Raise({scope.value(INT)});"]


@compound(3)
def branch(scope: Scope) -> Lines:
    lines = braced(f"if ({scope.condition()})", scope.inner().statements())
    return lines + braced("else", scope.inner().statements()) if scope.chance(0.5) else lines


@compound(2)
def match_type(scope: Scope) -> Lines:
    kinds = *NUMBERS, Kind.STRING, Kind.CLASS, Kind.STRUCT, Kind.INTERFACE
    found = Variable(scope.fresh(), scope.type(*kinds))
    subject = scope.varying(scope.pick([OBJECT, found.type]))
    inside = scope.inner(found)
    return braced(f"if ((object){subject} is {found.type} {found.name} && {inside.condition()})",
                  inside.statements())


@compound(3)
def counted_loop(scope: Scope) -> Lines:
    counter, limit = Variable(scope.fresh(), INT), scope.pick(range(1, 4))
    name = counter.name
    match scope.pick(["for", "for", "while", "do"]):
        case "for":
            return braced(f"for (int {name} = 0; {name} < {limit}; {name}++)", loop_body(scope, counter))
        case "while":
            loop = braced(f"while ({name}++ < {limit})", loop_body(scope, counter))
        case _:
            loop = braced("do", loop_body(scope, counter), f" while (++{name} < {limit});")
    return [f"int {name} = 0;", *loop]


@compound(4)
def for_each(scope: Scope) -> Lines:
    subject = scope.type(*SEQUENCES, Kind.GRID, Kind.DICTIONARY)
    item = Variable(scope.fresh(), subject.parts[0], Access.READ)
    source = scope.value(subject) + ".Values" * (subject.kind is Kind.DICTIONARY)
    return braced(f"foreach (var {item.name} in {source})", loop_body(scope, item))


@compound(2)
def capture_in_loop(scope: Scope) -> Lines:
    """The lambdas run after the loop, and so show which variables they shared."""
    later, name, own = scope.fresh(), scope.fresh(), Variable(scope.fresh(), scope.type())
    head = scope.pick([f"for (int {name} = 0; {name} < 2; {name}++)",
                       f"foreach (int {name} in new[] {{ 4, 5 }})"])
    inside = scope.inner(Variable(name, INT, Access.READ))
    start = f"var {own.name} = {inside.value(own.type)};"
    body = inside.in_lambda(own).statements() + [f"Log({scope.tag()}, {name} + Text({own.name}));"]
    return [f"Action {later} = null;", *braced(head, [start, *braced(f"{later} += () =>", body, ";")]),
            f"{later}();"]


@compound(2)
def switch(scope: Scope) -> Lines:
    subject: Type = scope.pick([INT, STRING, ENUM, scope.type(Kind.INTEGER)])
    if subject.kind is Kind.INTEGER:
        text = f"({subject})({scope.varying(subject)} & 7)"
        choices = [f"({subject}){number}" for number in (0, 1, 2, 3, 5, 7, 100)]
    else:
        text = scope.varying(subject)
        choices = ["E.X", "E.Y", "E.Z"] if subject == ENUM else ["null", *(f'"{word}"' for word in WORDS)]
    labels = [f"case {choice}" for choice in scope.world.random.sample(choices, 2)] + ["default"]
    scope.world.random.shuffle(labels)
    sections: Lines = []
    for position, label in enumerate(labels):
        end = scope.pick(["break;", "break;", *(f"goto {later};" for later in labels[position + 1:])])
        sections += braced(f"{label}:", [*scope.inner().statements(1), end])
    return braced(f"switch ({text})", sections)


@compound(2)
def skip_forward(scope: Scope) -> Lines:
    label = f"past{scope.tag()}"
    body = replace(scope.inner(), jumps=(*scope.jumps, f"goto {label};")).statements(3)
    return [*braced("", body), f"{label}: ;"]


@compound(5)
def guarded(scope: Scope) -> Lines:
    catches = scope.chance(0.3 if scope.yields else 0.7)
    inside = replace(scope, yields=None) if catches else scope
    lines = braced("try", inside.inner().statements(3))
    if catches:
        name = scope.fresh()
        for clause in (f"(Fault {name}) when ({name}.Code % 2 == 0)", f"(WorseFault {name})",
                       f"(ArithmeticException {name})"):
            if scope.chance(0.3):
                lines += braced(f"catch {clause}", [f"Log({scope.tag()}, {name});"])
        handler = replace(inside.inner(), jumps=(*scope.jumps, "throw;")).statements(1)
        lines += braced(f"catch (Exception {name})", [f"Log({scope.tag()}, {name});", *handler])
    if not catches or scope.chance(0.4):
        cleanup = replace(scope.inner(), returns=None, yields=None, jumps=()).statements(1)
        lines += braced("finally", [f"Log({scope.tag()}, null);", *cleanup])
    return lines


@compound(2)
def using(scope: Scope) -> Lines:
    resource = scope.pick(["new Guard({})", "new ValueGuard {{ Tag = {} }}"]).format(scope.tag())
    return braced(f"using (var {scope.fresh()} = {resource})", scope.inner().statements())


@compound(2)
def rewire(scope: Scope) -> Lines:
    """Old objects come to point at new ones, and the reverse, over several collections."""
    counter, cursor, added = scope.fresh(), scope.fresh(), scope.fresh()

    def link() -> str:
        return scope.pick([".Next", ".Other"])

    body = [f"A {added} = {created(scope, scope.pick(CLASSES), scope.leaf)};",
            f"{added}{link()} = {cursor}{link()}{link()};", f"{cursor}{link()} = {added};",
            f"{cursor} = {cursor}{link()};", f"Litter = new byte[{scope.pick([40, 3000, 9000])}];"]
    return [f"A {cursor} = {scope.leaf(BASE)};",
            *braced(f"for (int {counter} = 0; {counter} < 12 && Node.Count < 60; {counter}++)", body)]
