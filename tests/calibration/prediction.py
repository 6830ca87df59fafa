"""Predicts from a real JVM's log what other heaps would do, runs those too, and says how true it was."""

import json
import math
import statistics
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from options import parser_for
from runtimes import Case, RealRuntimes, Run, output_of, run_java, typical


def serial(heap: str, young: str) -> Case:
    return Case("serial", (f"heap={heap}", f"young={young}"))


def g1(heap: str) -> Case:
    return Case("g1", (f"heap={heap}",))


# What is logged, and what is predicted from it.
PLANS = {
    serial("64m", "8m"): [serial("64m", "4m"), serial("64m", "24m"), serial("256m", "80m")],
    g1("128m"): [g1("80m"), g1("256m"), g1("512m")],
}


def count_of(run: Run) -> int:
    return run.young.count + run.full.count + run.marking.count


def error(one: float, other: float) -> float:
    """The larger over the smaller, less 1."""
    return max(one / other, other / one) - 1 if one > 0 and other > 0 else math.inf


@dataclass(frozen=True)
class Trial:
    program: str
    case: Case
    logged: Run
    real: Run
    count: int
    ms: float
    low_ms: float
    high_ms: float

    @property
    def naive_ms(self) -> float:
        """The logged mean pause, times the true count."""
        return self.logged.pause_ms / count_of(self.logged) * count_of(self.real)

    def __str__(self) -> str:
        return (f"{self.program}, {self.case}: {self.count} pauses in {self.ms:.0f} ms ({self.low_ms:.0f} to "
                f"{self.high_ms:.0f}); really {count_of(self.real)} in {self.real.pause_ms:.0f} ms")


def trials_of(gclab: Path, real: RealRuntimes, program: Path) -> list[Trial]:
    source = program.read_text()
    truths = real.rounds(source, [case for cases in PLANS.values() for case in cases])
    trials = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "program.cs").write_text(source)
        for logged_case, cases in PLANS.items():
            logged = run_java(folder, logged_case)
            for case in cases:
                settings = (f"--set={setting}" for setting in case.settings)
                summary = output_of(gclab, "predict", folder / "gc.log", *settings, "--json", "-")
                pauses = json.loads(summary)["pauses"]
                trials.append(Trial(program.stem, case, logged, typical(truths[case]), pauses["count"],
                                    pauses["total_ms"], *pauses["total_ms_range"]))
                print(trials[-1], file=sys.stderr)
    return trials


def row_of(name: str, trials: Sequence[Trial]) -> str:
    count = statistics.median(error(one.count, count_of(one.real)) for one in trials)
    total = statistics.median(error(one.ms, one.real.pause_ms) for one in trials)
    naive = statistics.median(error(one.naive_ms, one.real.pause_ms) for one in trials)
    held = statistics.mean(one.low_ms <= one.real.pause_ms <= one.high_ms for one in trials)
    width = statistics.median(error(one.high_ms, one.low_ms) + 1 for one in trials)
    return f"| {name} | {len(trials)} | {count:.0%} | {total:.0%} | {naive:.0%} | {held:.0%} | {width:.1f}× |"


def main() -> None:
    arguments = parser_for("predict", __doc__).parse_args()
    real = RealRuntimes(arguments.build / "calibration/measured")
    trials = [one for path in arguments.programs for one in trials_of(arguments.build / "gclab", real, path)]
    print("| | Predictions | Count | Total | Naive total | Range holds | Range spans |")
    print("|---|---|---|---|---|---|---|")
    for collector, name in (("serial", "Serial"), ("g1", "G1")):
        print(row_of(name, [one for one in trials if one.case.collector == collector]))
    print(row_of("Both", trials))


if __name__ == "__main__":
    main()
