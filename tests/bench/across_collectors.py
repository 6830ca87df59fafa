"""Times every built-in workload under every collector.

usage: across_collectors.py GCLAB
"""

import subprocess
import sys

from timing import best_run


def listed(gclab: str, kind: str) -> list[str]:
    lines = subprocess.run([gclab, "list", kind], capture_output=True, text=True, check=True).stdout
    return [line.split()[0] for line in lines.splitlines()]


def main(gclab: str) -> None:
    collectors = listed(gclab, "collectors")
    print(f"\n{'seconds':<24}" + "".join(f"{name:>8}" for name in collectors) + f"  worst / {collectors[0]}")
    for workload in listed(gclab, "workloads"):
        times = [best_run(gclab, "run", workload, "--collector", name)[0] for name in collectors]
        print(f"{workload:<24}" + "".join(f"{one:8.2f}" for one in times) + f"{max(times) / times[0]:13.2f}x",
              flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
