"""Rules for numbers, enums, truth values and their nullable forms."""

import re

from .literals import created
from .model import (BOOL, CHAR, DOUBLE, ENUM, FLOAT, INT, INTEGERS, LONG, NUMBERS, RANGES, UINT, ULONG,
                    Access, Kind, Type, composed)
from .places import place
from .scope import Lines, Rules, Scope

RULES = Rules()
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]


def operators(*operands: Type) -> str:
    return "++--**/%&|^" if all(one.kind is Kind.INTEGER for one in operands) else "+-*/%"


def partner(scope: Scope, left: Type) -> Type:
    """A type that an operator can take with `left`. None takes a ulong and a signed integer."""
    right = scope.pick([left, scope.type(*NUMBERS), scope.pick(INTEGERS)])
    is_signed = any(one in RANGES and RANGES[one][0] < 0 for one in (left, right))
    return left if ULONG in (left, right) and is_signed else right


def right_operand(scope: Scope, operator: str, wanted: Type) -> str:
    if operator in "&*":
        text = scope.value(wanted)
        # With a constant zero here, mcs may drop the left operand and its effects.
        return f"Id({text})" if re.fullmatch(r"[(a-z)]*0[uUL)]*", text) else text
    if operator not in "/%":
        return scope.value(wanted)
    if wanted.kind is Kind.REAL or scope.chance(0.3):
        return scope.varying(wanted)
    return f"(({wanted}){scope.pick([1, 2, 3, 7, 8, 10, 127])})"


def operation(scope: Scope, left: Type) -> tuple[str, bool]:
    """The text, of whatever type the operands are promoted to, and whether that is real."""
    if left.kind is Kind.INTEGER and scope.chance(0.2):
        return f"({scope.varying(left)} {scope.pick(['<<', '>>'])} {scope.value(INT)})", False
    if scope.chance(0.15):
        signs = "+" + "-" * (left != ULONG) + "~" * (left.kind is Kind.INTEGER)
        return f"({scope.pick(signs)}{scope.varying(left)})", left.kind is Kind.REAL
    right = partner(scope, left)
    operator = scope.pick(operators(left, right))
    text = f"({scope.varying(left)} {operator} {right_operand(scope, operator, right)})"
    return text, Kind.REAL in (left.kind, right.kind)


def cast(scope: Scope, text: str, is_real: bool, wanted: Type) -> str:
    if wanted == ULONG and not is_real:  # Without Id, Mono's JIT would miss more overflows than it does.
        return f"((ulong)Id({text}))"
    if not is_real or wanted.kind is Kind.REAL:
        return f"(({wanted}){text})"
    return f"checked(({wanted}){text})" if scope.chance(0.3) else f"(({wanted})Small({text}))"


@RULES.expression(10, *NUMBERS)
def operated(scope: Scope, wanted: Type) -> str:
    text = cast(scope, *operation(scope, scope.pick([wanted, wanted, scope.type(*NUMBERS)])), wanted)
    return scope.pick(["checked", "unchecked"]) + text if text[0] == "(" and scope.chance(0.12) else text


@RULES.expression(3, *NUMBERS)
def converted(scope: Scope, wanted: Type) -> str:
    source = scope.pick([*INTEGERS, FLOAT, DOUBLE, ENUM])
    return cast(scope, scope.varying(source), source.kind is Kind.REAL, wanted)


@RULES.expression(1, *NUMBERS)
def folded(scope: Scope, wanted: Type) -> str:
    left = scope.pick(INTEGERS) if wanted.kind is Kind.INTEGER else wanted
    right = partner(scope, left)
    right = left if right.kind is Kind.REAL else right
    operator = scope.pick("+-*&|^" if left.kind is Kind.INTEGER else "+-*")
    operands = created(scope, left, scope.leaf), created(scope, right, scope.leaf)
    return f"Id(unchecked(({wanted})({operands[0]} {operator} {operands[1]})))"


def update(scope: Scope, wanted: Type) -> str | None:
    target = place(scope, wanted, Access.WRITE)
    if target is None:
        return None
    if wanted.kind is Kind.ENUM or scope.chance(0.35):
        return scope.pick(["++{}", "--{}", "{}++", "{}--"]).format(target)
    if wanted.kind is Kind.INTEGER and scope.chance(0.15):
        return f"{target} {scope.pick(['<<', '>>'])}= {scope.value(INT)}"
    operator = scope.pick(operators(wanted))
    return f"{target} {operator}= {right_operand(scope, operator, wanted)}"


@RULES.expression(4, *NUMBERS, Kind.ENUM)
def updated(scope: Scope, wanted: Type) -> str | None:
    text = update(scope, wanted)
    return text and f"({text})"


@RULES.expression(1, *NUMBERS)
def from_math(scope: Scope, wanted: Type) -> str | None:
    if wanted == DOUBLE:
        # Mono rounds some large halves away from the even neighbour.
        form = scope.pick(["Floor({})", "Ceiling({})", "Round(Small({}))", "Truncate({})", "Sqrt({})",
                           "Abs({})"])
        return "Math." + form.format(scope.value(DOUBLE))
    if wanted not in (INT, UINT, LONG, ULONG):
        return None
    return f"Math.{scope.pick(['Min', 'Max'])}({scope.varying(wanted)}, {scope.varying(wanted)})"


@RULES.expression(4, Kind.ENUM)
def enum_operation(scope: Scope, _: Type) -> str:
    if scope.chance(0.3):
        return f"((E)({scope.varying(INT)} & 7))"
    return f"({scope.varying(ENUM)} {scope.pick('&|^')} {scope.value(ENUM)})"


@RULES.expression(8, Kind.BOOL)
def compared(scope: Scope, _: Type) -> str:
    left = scope.type(*NUMBERS, Kind.ENUM)
    right = left if left == ENUM else partner(scope, left)
    if scope.chance(0.15):
        # Both, because mcs skips a plain right operand if the left one is null.
        left, right = composed(Kind.NULLABLE, left), composed(Kind.NULLABLE, right)
    return f"({scope.varying(left)} {scope.pick(COMPARISONS)} {scope.varying(right)})"


@RULES.expression(4, Kind.BOOL)
def logical(scope: Scope, _: Type) -> str:
    operator = scope.pick(["&&", "||", "&&", "||", "&", "|", "^", "==", "!="])
    return f"({scope.pick(['', '!'])}{scope.condition()} {operator} {scope.condition()})"


@RULES.expression(8, Kind.NULLABLE)
def lifted(scope: Scope, wanted: Type) -> str | None:
    inner = wanted.parts[0]
    if inner == BOOL:
        return f"({scope.value(wanted)} {scope.pick('&|^')} {scope.value(wanted)})"
    if inner.kind not in NUMBERS or inner == CHAR:
        return None
    return f"Id(({wanted})({scope.value(wanted)} {scope.pick(operators(inner))} {scope.value(wanted)}))"


@RULES.statement(4)
def update_statement(scope: Scope) -> Lines | None:
    text = update(scope, scope.type(*NUMBERS, Kind.ENUM))
    return [f"{text};"] if text else None


@RULES.statement(2)
def show_promotion(scope: Scope) -> Lines:
    return [f"Log({scope.tag()}, Typed({operation(scope, scope.pick([*INTEGERS, FLOAT, DOUBLE]))[0]}));"]
