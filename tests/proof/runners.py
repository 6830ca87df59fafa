"""Runs a batch of programs under Mono or gclab, in one process, and splits what they print."""

import json
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

PRELUDE = Path(__file__).with_name("prelude.cs")
UNITS = {"B": 1, "KiB": 2 ** 10, "MiB": 2 ** 20, "GiB": 2 ** 30}
FAILED = "failed: "

# Sources, or what they printed, by seed.
Batch = dict[int, str]


class Failure(Exception):
    """A compiler refused the batch, or its run did not end well."""


def output_of(*command: str | Path) -> str:
    try:
        done = subprocess.run(command, capture_output=True, timeout=600, check=False)
    except subprocess.TimeoutExpired as error:
        raise Failure("it did not end") from error
    if done.returncode != 0:
        raise Failure(f"status {done.returncode}\n{done.stderr.decode(errors='replace')[:5000]}")
    return done.stdout.decode(errors="replace")


def write_files(batch: Batch, folder: Path) -> list[Path]:
    calls = "".join(f"Prelude.Run({seed}, P{seed}.Program.Run);\n" for seed in batch)
    files = {folder / f"p{seed}.cs": source for seed, source in batch.items()}
    files[folder / "main.cs"] = f"class Start {{ static void Main() {{\n{calls}}} }}\n"
    for path, text in files.items():
        path.write_text(text)
    return [PRELUDE, *files]


def run_batch(batch: Batch, folder: Path, run: Callable[[list[Path]], str]) -> Batch:
    """A program that spoils the batch is found, by name or by halves, and its output is the complaint."""
    if not batch:
        return {}
    try:
        _, *pieces = re.split(r"^== (\d+)\n", run(write_files(batch, folder)), flags=re.MULTILINE)
        return dict(zip(map(int, pieces[::2]), pieces[1::2]))
    except Failure as failure:
        if len(batch) == 1:
            return dict.fromkeys(batch, FAILED + str(failure))
        blamed = {int(found[1]): FAILED + found[0]
                  for found in re.finditer(r"p(\d+)\.cs\S* error.*", str(failure))}
    rest = [item for item in batch.items() if item[0] not in blamed]
    half = 0 if blamed else len(rest) // 2
    return blamed | run_batch(dict(rest[:half]), folder, run) | run_batch(dict(rest[half:]), folder, run)


def under_mono(batch: Batch, folder: Path, *options: str) -> Batch:
    def run(files: list[Path]) -> str:
        output_of("mcs", "-warn:0", f"-out:{folder / 'batch.exe'}", *files)
        return output_of("env", "LC_ALL=C.UTF-8", "mono", *options, folder / "batch.exe")
    return run_batch(batch, folder, run)


@dataclass
class Gclab:
    binary: str
    collections: int = 0  # In all runs so far.

    def __post_init__(self) -> None:
        listed = output_of(self.binary, "list", "collectors")
        self.collectors = [line.split()[0] for line in listed.splitlines()]
        sizes = re.findall(r"^(heap|young|region-size) .*\((\S+): a [a-z ]+ from (\d+) (\w+) ",
                           output_of(self.binary, "list", "parameters"), re.MULTILINE)
        self.least = {(collector, key): int(number) * UNITS[unit] for key, collector, number, unit in sizes}

    def options(self, collector: str, random: Random, stress: bool) -> list[str]:
        """Sizes near the least that the collector takes, so that it has work to do."""
        settings = {"collector": collector, "roots": random.choice(["last-use", "scope"]), "time-limit": "1h"}
        if collector != "none":
            settings["heap"] = str(max(self.least[collector, "heap"], 512 * UNITS["KiB"]))
        if (collector, "young") in self.least:
            settings["young"] = str(max(self.least[collector, "young"], 2 ** random.randint(12, 16)))
        if (collector, "region-size") in self.least:
            settings["region-size"] = random.choice(["16k", "64k"])
        if stress:
            settings["stress"] = "on"
        verify = ["--verify"] if stress or random.random() < 0.25 else []
        return [*(f"--set={key}={value}" for key, value in settings.items()), *verify]

    def run(self, batch: Batch, folder: Path, options: list[str]) -> Batch:
        def run(files: list[Path]) -> str:
            summary = folder / "summary.json"
            output = output_of(self.binary, "run", *files, *options, "--json", summary)
            self.collections += sum(json.loads(summary.read_text())["collections"].values())
            return output
        return run_batch(batch, folder, run)
