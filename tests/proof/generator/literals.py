"""Literals, and the expressions that make a new value of each type."""

from collections.abc import Callable

from .model import (CHAR, CLASSES, FLOAT, INT, LONG, RANGES, STRUCT, UINT, ULONG, Constant, Kind, Type)
from .places import place
from .scope import Scope

REALS = ["0.0", "1.0", "0.5", "0.1", "2.5", "3.75", "1e-7", "123456.789", "16777217.0", "2147483648.0",
         "4294967296.5", "1e15", "9.3e18", "1e30", "255.9", "0.045"]
WORDS = ["", "a", "ab", "Abc", " x y ", "12", "-7", "a,b,,c", "zebra", "\\t0"]


def integer(scope: Scope, wanted: Type) -> Constant:
    low, high = RANGES[wanted]
    if wanted == CHAR:
        return Constant(scope.pick(["'a'", "'Z'", "'0'", "' '", "','", "'\\u00e9'"]))
    near = scope.pick([0, 0, 0, 5, 30, 64, low, high, high // 2, scope.world.random.randint(low, high)])
    number = min(high, max(low, near + scope.pick(range(-3, 4))))
    suffix = {INT: "", UINT: "u", LONG: "L", ULONG: "UL"}.get(wanted)
    if suffix is None:
        return Constant(f"(({wanted}){number})")
    return Constant(f"({number}{suffix})" if number < 0 else f"{number}{suffix}")


def real(scope: Scope, wanted: Type) -> Constant:
    if scope.chance(0.1):
        return Constant(f"{wanted}.{scope.pick(['NaN', 'PositiveInfinity', 'MaxValue', 'Epsilon'])}")
    text = scope.pick(REALS) + ("f" if wanted == FLOAT else "")
    # In an array's initialiser, mcs loses the sign of a zero.
    return Constant(f"(-{text})" if scope.chance(0.3) and text.rstrip("f") != "0.0" else text)


def created(scope: Scope, wanted: Type, part: Callable[[Type], str]) -> str:
    """`part` writes each of the values that go into it."""
    def each(template: str, times: int = 1) -> str:
        return template.format(*(part(one) for one in wanted.parts * times), type=wanted)

    match wanted.kind:
        case Kind.INTEGER:
            return integer(scope, wanted)
        case Kind.REAL:
            return real(scope, wanted)
        case Kind.BOOL:
            return Constant(scope.pick(["true", "false"]))
        case Kind.STRING:
            return Constant(f'"{scope.pick(WORDS)}"')
        case Kind.ENUM:
            return Constant(f"E.{scope.pick('XYZ')}")
        case Kind.OBJECT:
            return f"((object){part(scope.type(Kind.INTEGER, Kind.STRING, Kind.ENUM, Kind.REAL))})"
        case Kind.STRUCT:
            fields = [one for one in scope.world.members[STRUCT] if one.name.startswith(".f")]
            return "new S { " + ", ".join(f"{one.name[1:]} = {part(one.type)}" for one in fields) + " }"
        case Kind.CLASS | Kind.INTERFACE if scope.initialising:
            return f"Id<{wanted}>(null)"
        case Kind.CLASS:
            return f"(({wanted})new {scope.pick(CLASSES[CLASSES.index(wanted):])}({part(INT)}))"
        case Kind.INTERFACE:
            return f"(({wanted}){created(scope, scope.pick([STRUCT, *CLASSES]), part)})"
        case Kind.PARAMETER:
            return "Id(default(T))"
        case Kind.ARRAY | Kind.LIST:
            return each("(new {type} {{ {}, {} }})", 2)
        case Kind.GRID:
            return each("(new {type} {{ {{ {}, {} }}, {{ {}, {} }} }})", 4)
        case Kind.DICTIONARY:
            return each("new {type} {{ {{ 1, {} }}, {{ 0, {} }} }}", 2)
        case Kind.SEQUENCE:
            return each("(({type})new[] {{ {}, {}, {} }})", 3)
        case Kind.NULLABLE:
            return f"Id<{wanted}>(null)" if scope.chance(0.3) else each("Id<{type}>({})")
        case Kind.TUPLE:
            return each("Id<{type}>(({}, {}))")
        case Kind.FUNCTION:
            result = created(scope, wanted.parts[1], lambda one: created(scope, one, scope.in_lambda().leaf))
            return f"(({wanted})({scope.fresh()} => {result}))"
    return each("new {type}(" + ", ".join("{}" for _ in wanted.parts) + ")")


def leaf(scope: Scope, wanted: Type) -> str:
    depth, scope.depth = scope.depth, 0
    text = place(scope, wanted) if scope.chance(0.75) else None
    text = text or created(scope, wanted, scope.leaf)
    scope.depth = depth
    return text
