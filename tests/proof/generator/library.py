"""Rules for strings, formatting, collections and LINQ."""

from .expressions import lambda_of
from .model import BOOL, CHAR, INT, NUMBERS, PRINTABLE, SEQUENCES, STRING, Access, Kind, Type, composed
from .places import place
from .scope import Lines, Rules, Scope

RULES = Rules()
FORMATS = ["", "F0", "F2", "N1", "E3", "G4", "0.0#", "#,##0", "000"]
INTEGER_FORMATS = ["D5", "X", "x4"]


def printable(scope: Scope) -> str:
    return scope.value(scope.type(*PRINTABLE))


@RULES.expression(6, Kind.STRING)
def concatenated(scope: Scope, _: Type) -> str:
    operands = [scope.varying(STRING), printable(scope)][::scope.pick([1, -1])]
    return f"Clip({' + '.join(operands + [printable(scope) for _ in range(scope.pick(range(3)))])})"


@RULES.expression(4, Kind.STRING)
def formatted(scope: Scope, _: Type) -> str | None:
    number = scope.type(*NUMBERS)
    if number == CHAR:
        return None
    form = scope.pick(FORMATS + INTEGER_FORMATS * (number.kind is Kind.INTEGER))
    hole = scope.pick(["", ",7", ",-5"]) + (form and ":" + form)
    name = place(scope, number)
    if name and name.replace(".", "").isalnum() and "#" not in form:  # mcs may take it for a directive.
        return f'Clip($"<{{{name}{hole}}}>")'
    if scope.chance(0.5):
        return f'Clip({scope.varying(number)}.ToString("{form}"))'
    return f'Clip(string.Format("{{1}}|{{0{hole}}}", {scope.value(number)}, {printable(scope)}))'


@RULES.expression(3, Kind.STRING)
def edited(scope: Scope, _: Type) -> str:
    subject = scope.value(STRING)
    edit = scope.pick(["ToUpper()", "Trim()", "Substring({} & 1)", "PadLeft({} & 7, '.')",
                       'Replace("a", "bb")', 'Insert({} & 1, "_")', "Split(',')[0]"])
    return f"Clip({subject}.{edit.format(scope.varying(INT))})"


@RULES.expression(1, Kind.STRING)
def built(scope: Scope, _: Type) -> str:
    number = scope.value(scope.type(*NUMBERS))
    return f"Clip(new StringBuilder({scope.value(STRING)}).Append({number}).Insert(0, '>').ToString())"


def enumerated(scope: Scope, source: Type) -> str:
    """A list is copied, since Mono's LINQ does not always notice that a lambda has changed it."""
    return scope.value(source) + ".ToArray()" * (source.kind is Kind.LIST)


def sequence(scope: Scope, element: Type) -> str:
    found = [one for one in scope.types if one.kind in SEQUENCES and one.parts[0] == element]
    return enumerated(scope, scope.pick(found) if found else composed(Kind.ARRAY, element))


@RULES.expression(2, Kind.INTEGER)
def measured(scope: Scope, wanted: Type) -> str:
    subject = scope.type(Kind.STRING, Kind.DICTIONARY, *SEQUENCES)
    measure = {Kind.STRING: scope.pick(["Length", "IndexOf('b')"]), Kind.ARRAY: "Length",
               Kind.SEQUENCE: "Count()"}.get(subject.kind, "Count")
    return f"(({wanted}){scope.varying(subject)}.{measure})"


@RULES.expression(1, Kind.BOOL)
def searched(scope: Scope, _: Type) -> str:
    subject = scope.type(*SEQUENCES)
    element = subject.parts[0]
    if element.kind in (Kind.INTEGER, Kind.STRING, Kind.CLASS, Kind.ENUM) and scope.chance(0.5):
        return f"{scope.value(subject)}.Contains({scope.value(element)})"
    return f"{scope.value(subject)}.{scope.pick(['Any', 'All'])}({lambda_of(scope, element, BOOL)})"


@RULES.expression(10, *SEQUENCES)
def queried(scope: Scope, wanted: Type) -> str:
    """What is sorted or skipped is first copied, since Mono's LINQ may leave out a lambda's calls there."""
    element = wanted.parts[0]
    match scope.pick(["Select", "Where", "TakeWhile", "OrderBy", "Skip", "Take", "Reverse"]):
        case "Select":
            source = scope.type(*SEQUENCES)
            query = f"{enumerated(scope, source)}.Select({lambda_of(scope, source.parts[0], element)})"
        case "Where" | "TakeWhile" as name:
            query = f"{sequence(scope, element)}.{name}({lambda_of(scope, element, BOOL)})"
        case "OrderBy":
            query = f"{sequence(scope, element)}.OrderBy({lambda_of(scope, element, INT)}).ToArray()"
        case "Reverse":
            query = f"Enumerable.Reverse({sequence(scope, element)})"
        case name:
            query = f"{sequence(scope, element)}.ToArray().{name}({scope.varying(INT)} & 3)"
    if wanted.kind is Kind.SEQUENCE:
        return f"Id<{wanted}>({query})"
    return query + (".ToArray()" if wanted.kind is Kind.ARRAY else ".ToList()")


@RULES.statement(3)
def change_collection(scope: Scope) -> Lines:
    subject = scope.type(Kind.ARRAY, Kind.LIST, Kind.DICTIONARY)
    changes = {
        Kind.ARRAY: ["Array.Reverse({it})", "Array.Copy({it}, 0, {other}, 1, 1)"],
        Kind.LIST: ["{it}.Add({item})", "{it}.Add({item})", "{it}.Insert({key} & 1, {item})",
                    "{it}.Reverse()", "{it}.RemoveAt({key} & 3)"],
        Kind.DICTIONARY: ["{it}[{key}] = {item}", "{it}.Add({key}, {item})", "{it}.Remove({key})"],
    }[subject.kind]
    text = scope.pick(changes).format(it=place(scope, subject) or scope.leaf(subject), key=scope.varying(INT),
                                      item=scope.value(subject.parts[0]), other=scope.leaf(subject))
    return [f"{text};"]


@RULES.statement(1)
def append_to_string(scope: Scope) -> Lines | None:
    target = place(scope, STRING, Access.WRITE)
    return [f"{target} += {scope.value(scope.type(*NUMBERS, Kind.ENUM))};"] if target else None


@RULES.statement(1)
def pass_through_collection(scope: Scope) -> Lines:
    element = scope.type(Kind.INTEGER, Kind.STRING, Kind.CLASS, Kind.ENUM)
    collection, add = scope.pick([("Queue", "Enqueue"), ("Stack", "Push"), ("HashSet", "Add"),
                                  ("LinkedList", "AddFirst")])
    name = scope.fresh()
    return [f"{{ var {name} = new {collection}<{element}>({sequence(scope, element)}); "
            f"{name}.{add}({scope.value(element)}); Log({scope.tag()}, {name}); }}"]
