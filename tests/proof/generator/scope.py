"""Where in a program the generator is, and how it picks the rule that writes the next piece."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random
from typing import TypeVar

from .model import BOOL, Constant, Kind, Method, Type, Variable

Item = TypeVar("Item")
Lines = list[str]
# A rule gives None where it cannot apply, and another is tried.
ExpressionRule = Callable[["Scope", Type], str | None]
StatementRule = Callable[["Scope"], Lines | None]


class Rules:
    """A rule is listed as many times as its weight."""

    def __init__(self, *others: "Rules") -> None:
        self.expressions: dict[Kind, list[ExpressionRule]] = {
            kind: [rule for other in others for rule in other.expressions[kind]] for kind in Kind}
        self.statements: list[StatementRule] = [rule for other in others for rule in other.statements]

    def expression(self, weight: int, *kinds: Kind) -> Callable[[ExpressionRule], ExpressionRule]:
        def add(rule: ExpressionRule) -> ExpressionRule:
            for kind in kinds or Kind:
                self.expressions[kind] += [rule] * weight
            return rule
        return add

    def statement(self, weight: int) -> Callable[[StatementRule], StatementRule]:
        def add(rule: StatementRule) -> StatementRule:
            self.statements += [rule] * weight
            return rule
        return add


@dataclass
class World:
    """What is the same throughout one program."""
    random: Random
    rules: Rules
    leaf: Callable[["Scope", Type], str]
    members: dict[Type, list[Variable]] = field(default_factory=dict)
    methods: list[Method] = field(default_factory=list)
    numbers: "count[int]" = field(default_factory=lambda: count(1))


@dataclass
class Scope:
    world: World
    types: list[Type]
    variables: list[Variable] = field(default_factory=list)
    depth: int = 2  # The levels of expression that are left.
    nesting: int = 2  # The levels of statement that are left.
    returns: Type | None = None
    yields: Type | None = None
    jumps: tuple[str, ...] = ()
    constraint: str = ""  # On T.
    is_lambda: bool = False
    initialising: bool = False  # A field's initialiser, where to make an object would recurse.

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.world.random.random() * len(items))]

    def chance(self, share: float) -> bool:
        return self.world.random.random() < share

    def tag(self) -> int:
        return next(self.world.numbers)

    def fresh(self) -> str:
        return f"v{self.tag()}"

    def type(self, *kinds: Kind) -> Type:
        return self.pick([one for one in self.types if one.kind in kinds] if kinds else self.types)

    def having(self, *variables: Variable) -> "Scope":
        return replace(self, variables=[*self.variables, *variables])

    def in_lambda(self, *parameters: Variable) -> "Scope":
        captured = [variable for variable in self.variables if variable.capturable]
        return replace(self, variables=[*captured, *parameters], returns=None, yields=None, jumps=(),
                       is_lambda=True)

    def leaf(self, wanted: Type) -> str:
        return self.world.leaf(self, wanted)

    def value(self, wanted: Type) -> str:
        """An expression of exactly this type, which needs no parentheses."""
        if self.depth <= 0 or self.chance(0.2):
            return self.leaf(wanted)
        self.depth -= 1
        text = None
        while text is None:
            text = self.pick(self.world.rules.expressions[wanted.kind])(self, wanted)
        self.depth += 1
        return text

    def varying(self, wanted: Type) -> str:
        text = self.value(wanted)
        return f"Id({text})" if isinstance(text, Constant) else text

    def condition(self) -> str:
        return self.varying(BOOL)

    def statements(self, most: int = 2) -> Lines:
        """Their variables stay in this scope."""
        lines: Lines = []
        for _ in range(self.pick(range(most)) + 1):
            statement = None
            while statement is None:
                statement = self.pick(self.world.rules.statements)(self)
            lines += statement
        return lines

    def inner(self, *variables: Variable) -> "Scope":
        return replace(self, variables=[*self.variables, *variables], nesting=self.nesting - 1)


def braced(head: str, lines: Lines, tail: str = "") -> Lines:
    return [f"{head} {{".lstrip(), *("  " + line for line in lines), "}" + tail]
