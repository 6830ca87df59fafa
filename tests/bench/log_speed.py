"""Times `gclab inspect` on long logs against `grep -c Pause`, and measures its memory.

usage: log_speed.py GCLAB [MEGABYTES]

Each log is a real one, whose collections are repeated with later times and numbers.
"""

import re
import sys
import tempfile
from pathlib import Path

from timing import best_run, must_run

SAMPLES = Path(__file__).parent.parent / "core/files/logs/samples"
LOGS = {"G1, gc*=debug": "jdk17-g1-debug.log", "G1, gc*": "jdk17-g1.log", "G1, gc": "jdk17-g1-plain.log"}
STAMPS = re.compile(r"^\[(\d+)(\.\d+s\].*? GC\()(\d+)(\).*\n)", re.M)


def lengthen(sample: Path, size: int, path: Path) -> None:
    text = sample.read_text()
    lines = [(int(second), between, int(number), rest)
             for second, between, number, rest in STAMPS.findall(text)]
    seconds, numbers = lines[-1][0] + 1, max(line[2] for line in lines) + 1
    with path.open("w") as log:
        written, copy = log.write(text[:text.rindex("\n", 0, text.index(" GC(")) + 1]), 0
        while written < size:
            written += log.write("".join(f"[{second + copy * seconds}{between}{number + copy * numbers}{rest}"
                                         for second, between, number, rest in lines))
            copy += 1


def report(name: str, gclab: str, log: Path) -> None:
    ours, _ = best_run(gclab, "inspect", str(log))
    theirs, count = best_run("grep", "-c", "Pause", str(log))
    print(f"{name:20}{int(count):14,}{1000 * ours:8.0f}{1000 * theirs:9.0f}{ours / theirs:7.1f}"
          f"{must_run([gclab, 'inspect', str(log)]).peak_bytes / 1e6:9.0f}", flush=True)


def main(gclab: str, megabytes: str = "50") -> None:
    print(f"\n{megabytes + ' MB of log':20}{'Pause lines':>14}{'ms':>8}{'grep ms':>9}{'ratio':>7}"
          f"{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "gc.log"
        for name, sample in LOGS.items():
            lengthen(SAMPLES / sample, int(megabytes) * 10**6, log)
            report(name, gclab, log)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
