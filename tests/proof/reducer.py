"""Shrinks a generated program, by whole statements and members, for as long as it still shows a fault."""

from collections.abc import Callable


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def end_of_block(lines: list[str], start: int) -> int:
    """Just past the line, and past the block if it opens one."""
    if not lines[start].endswith("{"):
        return start + 1
    indent = indent_of(lines[start])
    return next(at for at in range(start + 1, len(lines)) if indent_of(lines[at]) <= indent) + 1


def reduced(source: str, shows_fault: Callable[[str], bool]) -> str:
    """Goes from the end, so that the uses of a variable go before its declaration is tried."""
    lines = source.splitlines()
    for blocks_only in (True, False):
        for start in reversed(range(len(lines))):
            if lines[start].lstrip().startswith("}") or (blocks_only and not lines[start].endswith("{")):
                continue
            shorter = lines[:start] + lines[end_of_block(lines, start):]
            if shows_fault("\n".join(shorter)):
                lines = shorter
    return "\n".join(lines) + "\n"
