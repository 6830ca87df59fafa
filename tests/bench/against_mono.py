"""Times whole runs of gclab against Mono's interpreter and JIT.

usage: against_mono.py GCLAB [FILE.cs...]

With no files it takes tests/bench/programs and the built-in workloads that Mono can run. Commas join the
files of one program.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from timing import best_run, compile_for_mono, print_heading, print_row, programs_for_mono


def compare(gclab: str, sources: list[str]) -> float:
    """Prints one row, and returns how many times faster gclab is than Mono's interpreter."""
    with tempfile.TemporaryDirectory() as folder:
        exe = compile_for_mono(sources, folder)
        ours, our_output = best_run(gclab, "run", *sources, "--collector", "sgen", "--set", "young=4m")
        interpreter, mono_output = best_run("mono", "--interpreter", exe)
        jit, _ = best_run("mono", exe)
    if our_output != mono_output:
        sys.exit(f"{sources[0]}: the output differs from Mono's")
    print_row([f"`{Path(sources[0]).stem}`", f"{ours:.2f}", f"{interpreter:.2f}", f"{jit:.2f}",
               f"{interpreter / ours:.2f}×"])
    return interpreter / ours


def main(gclab: str, *programs: str) -> None:
    print_heading("Program", "gclab, s", "`mono --interpreter`, s", "Mono's JIT, s",
                  "Against the interpreter")
    ratios = [compare(gclab, sources) for sources in programs_for_mono(programs)]
    mean = statistics.geometric_mean(ratios)
    print(f"\nThe geometric mean is {mean:.2f}×, and the least {min(ratios):.2f}×.")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
