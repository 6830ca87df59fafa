"""Compares the host time that gclab's sgen takes to collect with the pauses of the real SGen.

usage: against_sgen.py GCLAB [FILE.cs...]

The files are as for against_mono.py. With none it also takes a heap of 1 GiB.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from heap_sizes import ACCOUNTS, LARGE
from timing import (ROUNDS, compile_for_mono, print_heading, print_row, programs_for_mono, real_sgen_ms,
                    simulate)

LEAST_TO_COMPARE_MS = 20


def compare(gclab: str, sources: list[str], *arguments: str) -> list[float]:
    """Prints one row and returns its ratio, unless the real SGen hardly collects."""
    with tempfile.TemporaryDirectory() as folder:
        exe = compile_for_mono(sources, folder)
        real = min(real_sgen_ms(exe, *arguments) for _ in range(ROUNDS))
    if real < LEAST_TO_COMPARE_MS:
        return []
    command = [*sources, "--collector", "sgen", "--set", "young=4m", "--", *arguments]
    ours = min(simulate(gclab, *command).collector_ms for _ in range(ROUNDS))
    print_row([f"`{' '.join([Path(sources[0]).stem, *arguments])}`", f"{ours:.0f}", f"{real:.0f}",
               f"{ours / real:.2f}"])
    return [ours / real]


def main(gclab: str, *programs: str) -> None:
    print_heading("Program", "gclab, ms", "Real SGen, ms", "Ratio")
    ratios = [ratio for sources in programs_for_mono(programs) for ratio in compare(gclab, sources)]
    if not programs:
        ratios += compare(gclab, [ACCOUNTS], *LARGE.arguments)
    if ratios:
        mean = statistics.geometric_mean(ratios)
        print(f"\nThe geometric mean is {mean:.2f}, and the most {max(ratios):.2f}.")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
