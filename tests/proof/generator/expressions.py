"""Rules for expressions of any type: choices, assignments, calls, lambdas, casts and patterns."""

from dataclasses import replace

from .literals import created
from .model import (BASE, CLASSES, INT, NUMBERS, OBJECT, PRINTABLE, REFERENCES, SHAPE, STRING, STRUCT, VALUES,
                    Access, Kind, Method, T, Type, Variable, composed)
from .places import place, steps
from .scope import Lines, Rules, Scope

RULES = Rules()
PLAIN_VALUES = (*NUMBERS, Kind.BOOL, Kind.ENUM, Kind.STRUCT)


@RULES.expression(3)
def read(scope: Scope, wanted: Type) -> str | None:
    return place(scope, wanted)


@RULES.expression(2, *(kind for kind in Kind if kind not in NUMBERS))
def made(scope: Scope, wanted: Type) -> str:
    return created(scope, wanted, scope.value)


@RULES.expression(3)
def said(scope: Scope, wanted: Type) -> str:
    return f"Say({scope.tag()}, {scope.value(wanted)})"


@RULES.expression(1)
def chosen(scope: Scope, wanted: Type) -> str:
    return f"({scope.condition()} ? {scope.value(wanted)} : {scope.value(wanted)})"


@RULES.expression(2)
def assigned(scope: Scope, wanted: Type) -> str | None:
    # Never a property or an indexer: if the result is used, mcs evaluates the right side before the left.
    target = place(scope, wanted, Access.REF)
    if target is None:
        return None
    return scope.pick(["Exchange(ref {}, {})", "({} = {})"]).format(target, scope.value(wanted))


@RULES.expression(1, *PLAIN_VALUES, *REFERENCES)
def coalesced(scope: Scope, wanted: Type) -> str:
    if wanted.kind in REFERENCES:
        return f"({scope.varying(wanted)} ?? {scope.value(wanted)})"
    optional = scope.value(composed(Kind.NULLABLE, wanted))
    if scope.chance(0.3):
        return optional + scope.pick([".GetValueOrDefault()", ".GetValueOrDefault()", ".Value"])
    return f"({optional} ?? {scope.value(wanted)})"


@RULES.expression(2)
def member_of_a_value(scope: Scope, wanted: Type) -> str | None:
    found = [(owner, step.name) for owner in scope.types for step in steps(scope, owner)
             if step.type == wanted and step.name[0] == "."]
    if not found:
        return None
    owner, name = scope.pick(found)
    if owner.kind in REFERENCES and wanted.kind in (*PLAIN_VALUES, *REFERENCES) and scope.chance(0.4):
        return f"({scope.value(owner)}?{name} ?? {scope.value(wanted)})"
    return scope.value(owner) + name


def satisfies(scope: Scope, argument: Type, constraint: str) -> bool:
    if argument.mentions(T):  # F<T> that calls F<T[]> would have no end of instances.
        return argument == T and constraint in ("", scope.constraint)
    return {"": argument.kind in PRINTABLE, "struct": argument.kind in PLAIN_VALUES,
            "class": argument.kind in (Kind.CLASS, Kind.STRING, Kind.CELL),
            "IShape": argument in (SHAPE, STRUCT, *CLASSES)}[constraint]


def call(scope: Scope, method: Method, argument: Type) -> str | None:
    """`argument` is for T, if the method is generic."""
    receiver = "Program"
    if method.owners:
        is_shape = scope.constraint == "IShape" and SHAPE in method.owners
        receiver = scope.value(T if is_shape else scope.pick(method.owners))
    given = [one for one in method.parameters if not one.default or scope.chance(0.5)]
    # With more than two out of order, mcs evaluates them in neither order.
    is_named = len(given) == 2 and not any(one.mode for one in given) and scope.chance(0.2)
    texts = []
    for one in reversed(given) if is_named else given:
        wanted = one.type.given(argument)
        text = place(scope, wanted, Access.REF) if one.mode else scope.value(wanted)
        if text is None:
            return None
        texts.append((f"{one.name}: " if is_named else one.mode) + text)
    spelt = f"<{argument}>" if method.constraint is not None and scope.chance(0.3) else ""
    return f"{receiver}.{method.name}{spelt}({', '.join(texts)})"


@RULES.expression(5)
def called(scope: Scope, wanted: Type) -> str | None:
    found = [method for method in scope.world.methods
             if (method.result == wanted if method.constraint is None
                 else satisfies(scope, wanted, method.constraint))]
    return call(scope, scope.pick(found), wanted) if found else None


@RULES.statement(6)
def call_statement(scope: Scope) -> Lines | None:
    method, argument = scope.pick(scope.world.methods), scope.type()
    if method.constraint is not None and not satisfies(scope, argument, method.constraint):
        return None
    text = call(scope, method, argument)
    return [f"Log({scope.tag()}, {text});"] if text else None


def lambda_of(scope: Scope, parameter: Type, result: Type) -> str:
    name = scope.fresh()
    inside = scope.in_lambda(Variable(name, parameter))
    if scope.nesting <= 0 or scope.chance(0.7):
        return f"{name} => Spent() ? {inside.leaf(result)} : {inside.value(result)}"
    inside = replace(inside, nesting=0, returns=result)
    body = [f"if (Spent()) return {inside.leaf(result)};", *inside.statements(),
            f"return {inside.value(result)};"]
    head = scope.pick([f"{name} =>", f"({parameter} {name}) =>", f"delegate({parameter} {name})"])
    return f"{head} {{ {' '.join(line.strip() for line in body)} }}"


@RULES.expression(12, Kind.FUNCTION)
def function(scope: Scope, wanted: Type) -> str:
    text = f"(({wanted})({lambda_of(scope, *wanted.parts)}))"
    return f"({scope.value(wanted)} + {text})" if scope.chance(0.15) else text


@RULES.expression(3)
def invoked(scope: Scope, wanted: Type) -> str | None:
    found = [one for one in scope.types if one.kind is Kind.FUNCTION and one.parts[1] == wanted]
    if not found:
        return None
    callee = scope.pick(found)
    return f"Id({scope.value(callee)})({scope.value(callee.parts[0])})"


@RULES.expression(1)
def swapped(scope: Scope, wanted: Type) -> str | None:
    found = [one for one in scope.types if one.kind in (Kind.CELL, Kind.PAIR) and one.parts[0] == wanted]
    return f"{scope.value(scope.pick(found))}.Swap({scope.value(wanted)})" if found else None


@RULES.expression(8, Kind.OBJECT)
def boxed(scope: Scope, _: Type) -> str:
    return f"((object){scope.varying(scope.type(*PRINTABLE, Kind.PARAMETER))})"


@RULES.expression(1, *PRINTABLE, Kind.PARAMETER)
def unboxed(scope: Scope, wanted: Type) -> str:
    source = OBJECT if scope.chance(0.1) else wanted
    return f"Id(({wanted})(object){scope.varying(source)})"


@RULES.expression(3, Kind.CLASS, Kind.INTERFACE)
def downcast(scope: Scope, wanted: Type) -> str:
    return f"(({scope.value(scope.pick([BASE, SHAPE, OBJECT]))} as {wanted}) ?? {scope.value(wanted)})"


@RULES.expression(3, Kind.STRUCT)
def user_operator(scope: Scope, _: Type) -> str:
    return scope.pick([f"({scope.value(STRUCT)} + {scope.value(INT)})", "Id(default(S))"])


@RULES.expression(3, Kind.BOOL)
def tested(scope: Scope, _: Type) -> str:
    subject = scope.type(Kind.OBJECT, Kind.INTERFACE, Kind.PARAMETER)
    target = scope.pick([STRUCT, *CLASSES]) if subject != OBJECT else scope.type(*PLAIN_VALUES, Kind.CLASS)
    return f"({scope.varying(subject)} is {target})"


@RULES.expression(3, Kind.BOOL)
def equal(scope: Scope, _: Type) -> str:
    subject = scope.type(*VALUES, Kind.CLASS, Kind.STRING)
    if subject == STRING or subject.kind is Kind.CLASS:
        return f"({scope.varying(subject)} {scope.pick(['==', '!='])} {scope.value(subject)})"
    if subject.kind in (Kind.ENUM, Kind.STRUCT, Kind.PAIR):
        # A copy, because to call an inherited method Mono boxes a variable only after the argument has run.
        return f"Id({scope.varying(subject)}).Equals({scope.value(subject)})"
    return f"{scope.varying(subject)}.Equals({scope.value(subject)})"
