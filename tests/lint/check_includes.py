"""Checks that each folder includes only what docs/architecture.md allows it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A folder may also use whatever these use.
USES: dict[str, list[str]] = {
    "resources": [],
    "core/settings": [],
    "core/events": ["core/settings"],
    "core/language": [],
    "core/heap": ["core/events"],
    "core/collectors": ["core/heap"],
    "core/vm": ["core/language", "core/heap"],
    "core/simulation": ["core/vm", "core/collectors", "resources"],
    "core/analysis": ["core/events"],
    "core/replay": ["core/events"],
    "core/tuning": ["core/simulation", "core/analysis"],
    "core/profile": ["core/simulation"],
    "core/files": ["core/tuning", "core/replay", "core/profile"],
    "ui/charts": ["core/analysis", "core/files"],
    "ui/scenes": ["ui/charts"],
    "ui": ["ui/scenes"],
    "app": ["ui"],
}
MAY_USE_QT = {"core/files", "ui/charts", "ui/scenes", "ui", "app"}
MAY_START_THREADS = MAY_USE_QT - {"core/files"} | {"core/tuning"}


def folder_of(path: str) -> str:
    return max((folder for folder in USES if path.startswith(folder + "/")), key=len, default="")


def reachable(folder: str) -> set[str]:
    return {folder}.union(*(reachable(used) for used in USES[folder]))


def faults_in(source: Path) -> Iterator[str]:
    name = source.relative_to(ROOT).as_posix()
    folder = folder_of(name)
    if not folder:
        yield f"{name}: its folder is not in the table"
        return
    for opening, header in re.findall(r'^#include ([<"])([^>"]+)', source.read_text(), re.MULTILINE):
        if opening == '"':
            allowed = folder_of(header) in reachable(folder)
        elif header.lower().startswith("q") and header != "queue":
            allowed = folder in MAY_USE_QT
        else:
            allowed = header not in ("thread", "future") or folder in MAY_START_THREADS
        if not allowed:
            yield f"{name}: {folder} may not include {header}"


def main() -> int:
    sources = [path for top in ("app", "core", "resources", "ui") for path in sorted((ROOT / top).rglob("*"))
               if path.suffix in (".h", ".cpp")]
    faults = [fault for source in sources for fault in faults_in(source)]
    print("\n".join(faults) or f"The includes of {len(sources)} files keep to their folders.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
