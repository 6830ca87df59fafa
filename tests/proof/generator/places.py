"""Variables, and the fields, properties and elements that can be reached from them."""

from collections.abc import Iterator

from .model import INT, REFERENCES, Access, Kind, Type, Variable
from .scope import Scope

INDEX = "@"


def steps(scope: Scope, owner: Type) -> list[Variable]:
    """Each name is what to write after the owner."""
    match owner.kind:
        case Kind.ARRAY:
            return [Variable(f"[{INDEX}]", owner.parts[0])]
        case Kind.GRID:
            return [Variable(f"[{INDEX}, {INDEX}]", owner.parts[0])]
        case Kind.LIST | Kind.DICTIONARY:
            return [Variable(f"[{INDEX}]", owner.parts[0], Access.WRITE)]
        case Kind.TUPLE:
            return [Variable(".Item1", owner.parts[0]), Variable(".Item2", owner.parts[1])]
        case Kind.CELL:
            return [Variable(".Item", owner.parts[0])]
        case Kind.PAIR:
            return [Variable(".First", owner.parts[0]), Variable(".Second", owner.parts[1], Access.WRITE)]
    return scope.world.members.get(owner, [])


def reached(scope: Scope, start: Variable, length: int) -> Iterator[Variable]:
    yield start
    if length > 0:
        is_copy = start.type.kind not in REFERENCES and start.access is not Access.REF
        for step in steps(scope, start.type):
            following = Variable(start.name + step.name, step.type, Access.READ if is_copy else step.access)
            yield from reached(scope, following, length - 1)


def index(scope: Scope) -> str:
    """Collections start with two elements, and now and then an index misses them."""
    if scope.depth > 0 and scope.chance(0.4):
        return f"{scope.varying(INT)} & {scope.pick([1] * 9 + [3])}"
    return scope.pick("01")


def place(scope: Scope, wanted: Type, access: Access = Access.READ) -> str | None:
    length = scope.pick([0, 1, 1, 1, 2])
    found = [one.name for start in scope.variables for one in reached(scope, start, length)
             if one.type.name == wanted.name and one.access >= access]
    if not found:
        return None
    first, *rest = scope.pick(found).split(INDEX)
    return first + "".join(index(scope) + part for part in rest)
