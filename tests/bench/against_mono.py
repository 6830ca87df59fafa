"""Times whole runs of gclab against Mono's interpreter and JIT, each the best of several.

usage: against_mono.py GCLAB [FILE.cs...]

With no files it takes tests/bench/programs and the built-in workloads that Mono can run. Commas join the
files of one program.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import best_run

ROOT = Path(__file__).resolve().parents[2]


def compare(gclab: str, sources: list[str], scratch: Path) -> float:
    """Prints one row, and returns how many times faster gclab is than Mono's interpreter."""
    exe, summary = str(scratch / "program.exe"), scratch / "summary.json"
    subprocess.run(["mcs", "-warn:0", f"-out:{exe}", *sources], check=True)
    ours, our_output = best_run(gclab, "run", *sources, "--set", "young=4m", "--json", str(summary))
    interpreter, mono_output = best_run("mono", "--interpreter", exe)
    jit, _ = best_run("mono", exe)
    if our_output != mono_output:
        sys.exit(f"{sources[0]}: the output differs from Mono's")
    figures = json.loads(summary.read_text())
    print(f"{Path(sources[0]).stem:<24}{ours:8.2f}{figures['host']['collector_ms'] / 1000:8.2f}"
          f"{interpreter:8.2f}{jit:8.2f}{figures['elapsed_ms'] / 1000:8.2f}{interpreter / ours:9.2f}x",
          flush=True)
    return interpreter / ours


def main(gclab: str, *programs: str) -> None:
    workloads = sorted(ROOT.glob("resources/workloads/*.cs"))
    own = [path for path in workloads if "using GcLab" not in path.read_text()]
    own += sorted(ROOT.glob("tests/bench/programs/*.cs"))
    print(f"{'seconds':<24}{'gclab':>8}{'in GC':>8}{'interp':>8}{'JIT':>8}{'model':>8}{'speed-up':>10}")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        ratios = [compare(gclab, sources, scratch)
                  for sources in [one.split(",") for one in programs] or [[str(path)] for path in own]]
        empty = scratch / "empty.cs"
        empty.write_text("class Program { static void Main() {} }")
        start_up, _ = best_run(gclab, "run", str(empty))
    print(f"Against mono --interpreter: geometric mean {statistics.geometric_mean(ratios):.2f}x, "
          f"least {min(ratios):.2f}x. An empty program takes {1000 * start_up:.0f} ms.")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
