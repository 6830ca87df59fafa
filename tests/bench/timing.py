"""What the benchmarks share: timing whole processes, running Mono, and printing Markdown tables."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 3
MIB = 1 << 20
MONO_LIKE_GCLAB = {"MONO_GC_PARAMS": "major=marksweep,nursery-size=4m"}
# With no concurrent sweep, all of SGen's work is in the pauses that it logs.
MONO_WITH_LOG = {"MONO_GC_PARAMS": "major=marksweep,nursery-size=4m,no-concurrent-sweep",
                 "MONO_LOG_LEVEL": "debug", "MONO_LOG_MASK": "gc"}


@dataclass
class Process:
    seconds: float
    peak_bytes: int
    status: int
    output: bytes
    errors: str


def run_once(command: Sequence[str], environment: Mapping[str, str] = MONO_LIKE_GCLAB) -> Process:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        with subprocess.Popen(command, env={**os.environ, **environment},
                              stdout=output, stderr=errors) as child:
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - started
        output.seek(0)
        errors.seek(0)
        return Process(seconds, usage.ru_maxrss * 1024, os.waitstatus_to_exitcode(status), output.read(),
                       errors.read())


def must_run(command: Sequence[str], environment: Mapping[str, str] = MONO_LIKE_GCLAB) -> Process:
    process = run_once(command, environment)
    if process.status != 0:
        sys.exit(f"{' '.join(command)} failed:\n{process.errors}")
    return process


def best_run(*command: str, rounds: int = ROUNDS) -> tuple[float, bytes]:
    """The least time of several runs, in seconds, and the output. Noise only ever adds time."""
    return min((process.seconds, process.output) for process in (must_run(command) for _ in range(rounds)))


@dataclass
class Simulation:
    """One `gclab run`, with what it wrote."""

    process: Process
    summary: Any
    log: str

    @property
    def finished(self) -> bool:
        return bool(self.summary["outcome"] == "finished")

    @property
    def collector_ms(self) -> float:
        return float(self.summary["host"]["collector_ms"])


def simulate(gclab: str, *arguments: str) -> Simulation:
    """A program that runs out of memory is no error here."""
    with tempfile.TemporaryDirectory() as folder:
        summary, log = Path(folder) / "summary.json", Path(folder) / "gc.log"
        process = run_once([gclab, "run", "--json", str(summary), "--gc-log", str(log), *arguments])
        if not summary.exists():
            sys.exit(f"gclab run {' '.join(arguments)} failed:\n{process.errors}")
        return Simulation(process, json.loads(summary.read_text()), log.read_text())


def listed(gclab: str, kind: str) -> list[str]:
    return [line.split()[0] for line in must_run([gclab, "list", kind]).output.decode().splitlines()]


def programs_for_mono(named: Sequence[str]) -> list[list[str]]:
    """The files of each named program. By default: the workloads that Mono can run, and those in programs."""
    if named:
        return [one.split(",") for one in named]
    workloads = [path for path in sorted(ROOT.glob("resources/workloads/*.cs"))
                 if "using GcLab" not in path.read_text()]
    return [[str(path)] for path in workloads + sorted(ROOT.glob("tests/bench/programs/*.cs"))]


def compile_for_mono(sources: Sequence[str], folder: str) -> str:
    exe = str(Path(folder) / "program.exe")
    must_run(["mcs", "-warn:0", f"-out:{exe}", *sources])
    return exe


def real_sgen_ms(exe: str, *arguments: str) -> float:
    """The total of the pauses of one run under Mono's JIT, without the last, which is its shutdown."""
    log = must_run(["mono", exe, *arguments], MONO_WITH_LOG).output.decode()
    pauses = re.findall(r"GC_(?:MINOR|MAJOR)\w*: \(.*?\) time ([\d.]+)ms", log)
    return sum(float(pause) for pause in pauses[:-1])


def print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(first: str, *figures: str) -> None:
    print()
    print_row([first, *figures])
    print("|---|" + "--:|" * len(figures))
