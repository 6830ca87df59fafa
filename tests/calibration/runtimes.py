"""Runs a C# program under real Mono, and its Java twin under a real JDK, and reads their pauses."""

import hashlib
import json
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

ROUNDS = 3
PATIENCE_SECONDS = 60

# The programs keep to what the two languages share, apart from these spellings.
JAVA_SPELLINGS = {
    "using System;": "import java.lang.ref.WeakReference;",
    "static void Main()": "public static void main(String[] arguments)",
    "const int": "static final int",
    ".Length": ".length",
    "Array.Copy": "System.arraycopy",
    "Console.WriteLine": "System.out.println",
    "GC.Collect": "System.gc",
    "InvalidOperationException": "IllegalStateException",
}


@dataclass(frozen=True)
class Case:
    """A collector and its settings, in gclab's words."""

    collector: str
    settings: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join((self.collector, *self.settings))

    def value(self, key: str) -> str | None:
        return dict(setting.split("=") for setting in self.settings).get(key)


CASES = (
    *(Case("sgen", (f"young={size}",)) for size in ("1m", "4m", "16m")),
    *(Case("serial", ("heap=64m", f"young={size}")) for size in ("4m", "12m", "32m")),
    *(Case("g1", (f"heap={size}", "workers=2")) for size in ("96m", "192m", "384m")),
)


@dataclass(frozen=True)
class Pauses:
    count: int
    ms: float


@dataclass(frozen=True)
class Run:
    """What is compared, of a real run or a modelled one."""

    young: Pauses
    full: Pauses
    marking: Pauses
    p99_ms: float
    program_ms: float

    @property
    def pause_ms(self) -> float:
        return self.young.ms + self.full.ms + self.marking.ms

    @property
    def throughput(self) -> float:
        return self.program_ms / (self.program_ms + self.pause_ms)


# A pause's reach, as `Run` names it, and its milliseconds.
Logged = list[tuple[str, float]]
REACHES = ("young", "full", "marking")


def read_mono_log(log: str) -> Logged:
    """Leaves out the collection that Mono runs as it exits."""
    found = re.findall(r"GC_(MINOR|MAJOR)\w*: \([^)]*\) time ([\d.]+)ms", log)
    return [("young" if kind == "MINOR" else "full", float(ms)) for kind, ms in found[:-1]]


def read_hotspot_log(log: str) -> Logged:
    """Leaves out a young pause that Serial gave up at once, for a full one."""
    pauses: Logged = []
    for kind, ms in re.findall(r"\) Pause (Young|Full|Remark|Cleanup)\b.* ([\d.]+)ms$", log, re.MULTILINE):
        if kind == "Full" and "Using Serial" in log and pauses and pauses[-1][1] < 0.1:
            pauses.pop()
        pauses.append(({"Young": "young", "Full": "full"}.get(kind, "marking"), float(ms)))
    return pauses


def summarise(pauses: Logged, elapsed_ms: float) -> Run:
    def of(reach: str) -> Pauses:
        times = [ms for kind, ms in pauses if kind == reach]
        return Pauses(len(times), sum(times))

    ordered = sorted(ms for _, ms in pauses) or [0.0]
    p99 = ordered[math.ceil(0.99 * len(ordered)) - 1]
    return Run(of("young"), of("full"), of("marking"), p99, elapsed_ms - sum(ordered))


def typical(runs: Sequence[Run], start_up_ms: float = 0) -> Run:
    """The median counts and, since noise only adds time, the least times."""
    calmest = min(runs, key=lambda run: run.pause_ms)

    def of(reach: str) -> Pauses:
        count = statistics.median_low(getattr(run, reach).count for run in runs)
        return Pauses(count, getattr(calmest, reach).ms)

    program_ms = max(min(run.program_ms for run in runs) - start_up_ms, 1)
    return Run(of("young"), of("full"), of("marking"), min(run.p99_ms for run in runs), program_ms)


def java_twin(source: str) -> str:
    for spelling, in_java in JAVA_SPELLINGS.items():
        source = source.replace(spelling, in_java)
    return source


def output_of(*command: str | Path, environment: dict[str, str] | None = None) -> str:
    done = subprocess.run(command, env=os.environ | (environment or {}), capture_output=True, text=True,
                          timeout=PATIENCE_SECONDS)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout[-1000:]}{done.stderr[-1000:]}")
    return done.stdout


def run_mono(folder: Path, case: Case) -> Run:
    if not (folder / "program.exe").exists():
        output_of("mcs", "-warn:0", folder / "program.cs")
    parameters = f"major=marksweep,no-concurrent-sweep,nursery-size={case.value('young')}"
    if case.value("cementing") == "off":
        parameters += ",no-cementing"
    started = time.perf_counter()
    log = output_of("mono", folder / "program.exe", environment={
        "MONO_GC_PARAMS": parameters, "MONO_LOG_LEVEL": "debug", "MONO_LOG_MASK": "gc"})
    return summarise(read_mono_log(log), (time.perf_counter() - started) * 1000)


def run_java(folder: Path, case: Case) -> Run:
    if not (folder / "Program.class").exists():
        (folder / "Program.java").write_text(java_twin((folder / "program.cs").read_text()))
        output_of("javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", folder / "Program.java")
    heap, young, log = case.value("heap"), case.value("young"), folder / "gc.log"
    log.unlink(missing_ok=True)
    started = time.perf_counter()
    output_of("java", "-XX:+UseSerialGC" if case.collector == "serial" else "-XX:+UseG1GC",
              "-XX:ParallelGCThreads=2", "-XX:-DoEscapeAnalysis", "-XX:+AlwaysPreTouch",
              f"-Xms{heap}", f"-Xmx{heap}", *([f"-Xmn{young}"] if young else []),
              f"-Xlog:gc*,gc+age=trace:file={log}::filecount=0", "-cp", folder, "Program")
    elapsed_ms = (time.perf_counter() - started) * 1000
    return summarise(read_hotspot_log(log.read_text()), elapsed_ms)


def keep(path: Path, text: str) -> None:
    """All or nothing, so that a calibration which is interrupted can carry on."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(text)
    os.replace(draft.name, path)


def run_from(fields: dict[str, Any]) -> Run:
    """The reverse of `asdict`."""
    young, full, marking = (Pauses(fields[reach]["count"], fields[reach]["ms"]) for reach in REACHES)
    return Run(young, full, marking, fields["p99_ms"], fields["program_ms"])


class RealRuntimes:
    """Keeps each measurement in `folder`, and makes only those that it lacks."""

    EMPTY_PROGRAM = "using System;\nclass Program { static void Main() { Console.WriteLine(0); } }\n"

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def measure(self, name: str, source: str, cases: Iterable[Case]) -> dict[Case, Run]:
        """The program's time leaves out what the runtime takes to start and stop."""
        cases = list(cases)
        if not all(self.path_for(source, case).exists() for case in cases):
            print(f"Measuring {name}", file=sys.stderr)
        empty, runs = self.rounds(self.EMPTY_PROGRAM, cases), self.rounds(source, cases)
        return {case: typical(runs[case], typical(empty[case]).program_ms) for case in cases}

    def path_for(self, source: str, case: Case) -> Path:
        return self.folder / f"{hashlib.sha256(source.encode()).hexdigest()[:16]} {case}.json"

    def rounds(self, source: str, cases: list[Case]) -> dict[Case, list[Run]]:
        missing: dict[Case, list[Run]] = {c: [] for c in cases if not self.path_for(source, c).exists()}
        with tempfile.TemporaryDirectory() as scratch:
            (Path(scratch) / "program.cs").write_text(source)
            # A case's rounds lie apart, so that one busy moment does not spoil them all.
            for case in list(missing) * ROUNDS:
                run = run_mono if case.collector == "sgen" else run_java
                missing[case].append(run(Path(scratch), case))
        for case, runs in missing.items():
            keep(self.path_for(source, case), json.dumps([asdict(one) for one in runs]))
        return {case: [run_from(one) for one in json.loads(self.path_for(source, case).read_text())]
                for case in cases}
