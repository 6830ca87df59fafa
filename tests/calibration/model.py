"""Runs programs in gclab, through `calibrator`, and counts the work that they do."""

import hashlib
import json
import os
import subprocess
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from runtimes import REACHES, Case, Run, keep, run_from

# How many of each unit of work.
Tally = dict[str, int]
# Nanoseconds, by table and then by unit.
Costs = dict[str, dict[str, float]]

TABLE_OF = {"sgen": "mono", "serial": "serial", "g1": "g1"}

Given = TypeVar("Given")
Made = TypeVar("Made")


def for_each(make: Callable[[Given], Made], givens: Iterable[Given]) -> list[Made]:
    """On every core. Model time does not depend on what else the computer does."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(make, givens))


def parse_costs(text: str) -> Costs:
    """Only for what `calibrator` prints, which is always whole and well formed."""
    heading, *rows = (line.split() for line in text.splitlines() if not line.startswith("#"))
    return {table: {row[0]: float(row[column]) for row in rows}
            for column, table in enumerate(heading) if column > 0}


def cost_text(costs: Costs) -> str:
    rows = [[unit, *(str(table[unit]) for table in costs.values())] for unit in costs["mono"]]
    return "\n".join(" ".join(row) for row in [["unit", *costs], *rows])


@dataclass(frozen=True)
class Timing:
    """Some work, and how long a real runtime took over it."""

    work: Tally
    ms: float
    weight: float


class Model:
    """Keeps each answer in `folder`, for as long as the calibrator stays the same."""

    def __init__(self, calibrator: Path, folder: Path) -> None:
        self.calibrator = calibrator
        self.folder = folder
        self.version = hashlib.sha256(calibrator.read_bytes()).hexdigest()
        folder.mkdir(parents=True, exist_ok=True)

    def ask(self, **question: object) -> Any:
        text = json.dumps(question)
        kept = self.folder / hashlib.sha256((self.version + text).encode()).hexdigest()
        if not kept.exists():
            done = subprocess.run(self.calibrator, input=text, capture_output=True, text=True)
            if done.returncode:
                raise SystemExit(done.stderr)
            keep(kept, done.stdout)
        return json.loads(kept.read_text())

    def whole_text(self, text: str | None = None) -> str:
        """The shipped tables as a file, with any that `text` gives in their place."""
        return str(self.ask(ask="tables", costs=text))

    def count(self, source: str, case: Case, costs: Costs) -> tuple[Run, dict[str, Tally]]:
        """A run, and the work of its pauses by their reach."""
        answer = self.ask(ask="run", costs=cost_text(costs), source=source,
                          settings=[f"collector={case.collector}", *case.settings])
        return run_from(answer), {reach: answer[reach]["work"] for reach in REACHES}

    def run(self, source: str, case: Case, costs: Costs) -> Run:
        return self.count(source, case, costs)[0]

    def count_program(self, source: str, case: Case, costs: Costs, units: Sequence[str],
                      known: Tally) -> Tally:
        """Adds `units` to what is known of the program's own work.

        The interpreter pays for a whole block at a time, and keeps no tally. But time is linear in the
        costs, so a run with one cost doubled counts that unit.
        """
        table = TABLE_OF[case.collector]
        unit_costs = costs[table]
        whole_ns = self.run(source, case, costs).program_ms * 1e6
        tally = {unit: count for unit, count in known.items() if unit not in units}
        for unit in units:
            if sum(unit_costs[each] * count for each, count in tally.items()) > 0.999 * whole_ns:
                break
            dearer = self.run(source, case, costs | {table: unit_costs | {unit: 2 * unit_costs[unit]}})
            tally[unit] = max(round((dearer.program_ms * 1e6 - whole_ns) / unit_costs[unit]), 0)
        return tally

    def fit(self, costs: Costs, table: str, timings: Sequence[Timing], held: Sequence[str] = ()) -> Costs:
        return parse_costs(self.ask(ask="fit", costs=cost_text(costs), table=table, held=held,
                                    timings=[vars(timing) for timing in timings]))
