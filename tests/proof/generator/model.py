"""The types, variables and methods that a program is made from."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Kind(Enum):
    INTEGER = auto()
    REAL = auto()
    BOOL = auto()
    STRING = auto()
    OBJECT = auto()
    ENUM = auto()
    STRUCT = auto()
    CLASS = auto()
    INTERFACE = auto()
    PARAMETER = auto()
    ARRAY = auto()
    GRID = auto()
    LIST = auto()
    DICTIONARY = auto()
    SEQUENCE = auto()
    NULLABLE = auto()
    TUPLE = auto()
    FUNCTION = auto()
    CELL = auto()
    PAIR = auto()


SPELLINGS = {
    Kind.ARRAY: "{}[]", Kind.GRID: "{}[,]", Kind.LIST: "List<{}>", Kind.DICTIONARY: "Dictionary<int, {}>",
    Kind.SEQUENCE: "IEnumerable<{}>", Kind.NULLABLE: "{}?", Kind.TUPLE: "ValueTuple<{}, {}>",
    Kind.FUNCTION: "Func<{}, {}>", Kind.CELL: "Cell<{}>", Kind.PAIR: "Pair<{}, {}>",
}
NUMBERS = (Kind.INTEGER, Kind.REAL)
VALUES = (*NUMBERS, Kind.BOOL, Kind.ENUM, Kind.STRUCT, Kind.NULLABLE, Kind.TUPLE, Kind.PAIR)
REFERENCES = tuple(kind for kind in Kind if kind not in (*VALUES, Kind.PARAMETER))
SEQUENCES = (Kind.ARRAY, Kind.LIST, Kind.SEQUENCE)
# Those whose ToString is more than the name of a type.
PRINTABLE = (*NUMBERS, Kind.BOOL, Kind.STRING, Kind.OBJECT, Kind.ENUM, Kind.STRUCT, Kind.CLASS,
             Kind.INTERFACE, Kind.NULLABLE, Kind.TUPLE, Kind.CELL, Kind.PAIR)


@dataclass(frozen=True, eq=False)
class Type:
    name: str
    kind: Kind
    parts: tuple["Type", ...] = ()

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Type) and self.name == other.name

    def mentions(self, other: "Type") -> bool:
        return self == other or any(part.mentions(other) for part in self.parts)

    def given(self, argument: "Type") -> "Type":
        """With `argument` in place of the type parameter."""
        if self.kind is Kind.PARAMETER:
            return argument
        return composed(self.kind, *(part.given(argument) for part in self.parts)) if self.parts else self


def composed(kind: Kind, *parts: Type) -> Type:
    return Type(SPELLINGS[kind].format(*parts), kind, parts)


RANGES = {Type(name, Kind.INTEGER): (-2 ** (bits - 1), 2 ** (bits - 1) - 1) if signed else (0, 2 ** bits - 1)
          for name, bits, signed in [("sbyte", 8, True), ("byte", 8, False), ("short", 16, True),
                                     ("ushort", 16, False), ("char", 16, False), ("int", 32, True),
                                     ("uint", 32, False), ("long", 64, True), ("ulong", 64, False)]}
INTEGERS = list(RANGES)
CHAR, INT, UINT, LONG, ULONG = INTEGERS[4:]
FLOAT, DOUBLE = Type("float", Kind.REAL), Type("double", Kind.REAL)
BOOL, STRING, OBJECT = Type("bool", Kind.BOOL), Type("string", Kind.STRING), Type("object", Kind.OBJECT)

# Every program declares these, each time with other members.
ENUM, STRUCT, SHAPE = Type("E", Kind.ENUM), Type("S", Kind.STRUCT), Type("IShape", Kind.INTERFACE)
BASE, MIDDLE, LEAF = CLASSES = [Type(name, Kind.CLASS) for name in "ABC"]
T = Type("T", Kind.PARAMETER)


class Access(IntEnum):
    READ = 0
    WRITE = 1
    REF = 2


class Variable(NamedTuple):
    name: str
    type: Type
    access: Access = Access.REF
    capturable: bool = True


class Parameter(NamedTuple):
    name: str
    type: Type
    mode: str = ""  # or "ref " or "out "
    default: str = ""


class Method(NamedTuple):
    name: str
    result: Type
    parameters: list[Parameter]
    owners: tuple[Type, ...] = ()  # Empty if it is static.
    constraint: str | None = None  # None unless it is generic in T.


class Constant(str):
    """A constant expression. C# refuses one that overflows or divides by zero, so rules must know."""
