"""Times every built-in workload under every collector, once each.

usage: across_collectors.py GCLAB
"""

import sys

from timing import listed, print_heading, print_row, simulate


def main(gclab: str) -> None:
    collectors = listed(gclab, "collectors")
    print_heading("Seconds", *(f"`{name}`" for name in collectors))
    for workload in listed(gclab, "workloads"):
        runs = [simulate(gclab, workload, "--collector", name) for name in collectors]
        print_row([f"`{workload}`", *(f"{run.process.seconds:.2f}" if run.finished else "–" for run in runs)])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
