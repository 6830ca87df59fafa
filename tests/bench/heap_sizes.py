"""Times one program in a small heap and in a large one under every collector, and weighs the process.

usage: heap_sizes.py GCLAB
"""

import re
import sys
from dataclasses import dataclass

from timing import MIB, ROOT, Simulation, listed, print_heading, print_row, simulate

ACCOUNTS = str(ROOT / "tests/bench/heaps/accounts.cs")
OTHER_FITS = ("next", "best", "worst")


@dataclass
class Case:
    heap: str
    live_mib: int
    allocated_mib: int

    @property
    def arguments(self) -> list[str]:
        return [str(self.live_mib), str(self.allocated_mib)]


SMALL = Case("16m", 4, 500)
LARGE = Case("1g", 400, 1600)


def peak_in_use(run: Simulation) -> int:
    """The heap is fullest just before a pause. Mono's log leaves the nursery out, so that counts as empty."""
    units = {"B": 1, "K": 1024, "M": MIB}
    sizes = [int(size) * units[unit] for size, unit in re.findall(r" Pause .* (\d+)([BKM])->", run.log)]
    sizes += [1024 * (int(major) + int(large))
              for major, large in re.findall(r"GC_MINOR.* in use: (\d+)K .* in use: (\d+)K", run.log)]
    return max(sizes) if sizes else int(run.summary["allocated"]["bytes"])


def measure(gclab: str, case: Case, collector: str, *settings: str) -> None:
    options = [word for setting in (f"heap={case.heap}", *settings) for word in ("--set", setting)]
    run = simulate(gclab, ACCOUNTS, "--collector", collector, *options, "--", *case.arguments)
    in_use, resident = peak_in_use(run), run.process.peak_bytes
    allowed = 1.5 * in_use + 100e6
    name = ", ".join(f"`{word}`" for word in (collector, *settings))
    print_row([name if run.finished else f"{name}, until full",
               f"{run.process.seconds:.2f}", f"{run.collector_ms / 1000:.2f}", in_use // MIB, resident // MIB,
               f"{resident / allowed:.0%}"])


def main(gclab: str) -> None:
    for case in (SMALL, LARGE):
        print_heading(f"`heap={case.heap}`, {case.live_mib} MiB live, {case.allocated_mib:,} MiB allocated",
                      "Time, s", "Collecting, s", "Heap in use, MiB", "Resident, MiB", "Of the allowance")
        for collector in listed(gclab, "collectors"):
            measure(gclab, case, collector)
        for fit in OTHER_FITS:
            measure(gclab, case, "mark-sweep", f"fit={fit}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
