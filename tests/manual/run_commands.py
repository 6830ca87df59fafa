"""Runs the commands that one page of the manual shows, in their order, in a folder of sample files.

usage: run_commands.py GCLAB PAGE

A command is a line of a code block, or a span of code, that begins with `gclab` or `./dev`, or pipes into
`gclab`. Of a synopsis, and of a command that is only named, just the subcommand is checked. So it is with
`./dev`, whose commands build, lint and install: the tests are one of them.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/core/files/logs/samples"
FENCE = re.compile(r"^ *(`{3,})\w*\n(.*?)^ *\1$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"(?:\$ )?((?:gclab|\./dev)(?: .*)?|.* \| gclab .*)")
PLACEHOLDER = re.compile(r"\[|\.\.\.|\w\|\w| (?!JVM)[A-Z]{3,}\b| [NF]\b")
G1_LOG = "gclab run service --collector g1 --gc-log {} --heap "
# The files that pages take for granted, and a command that makes each.
GIVEN_FILES = {
    "run.gclab": "gclab run service --save {}",
    "before.gclab": "gclab run cementing --save {}",
    "after.gclab": "gclab run cementing --set cementing=off --save {}",
    "gc.log": G1_LOG + "128m",
    "gc.log.gz": f"gzip < {SAMPLES}/jdk17-g1.log > {{}}",
    "before.log": G1_LOG + "128m",
    "new.log": G1_LOG + "256m",
    "after.log": G1_LOG + "256m",
    "logs/": f"mkdir -p {{0}} && cp {SAMPLES}/jdk17-g1.log {{0}}",
    "logs.zip": f"python3 -m zipfile -c {{}} {SAMPLES}/jdk25-g1.log {SAMPLES}/jdk11-serial.log",
    "build/release/calibration/costs.txt": f"install -D {ROOT}/core/events/costs.txt {{}}",
}
SECONDS_THAT_A_WINDOW_MUST_LAST = 2


def commands_in(page: str) -> Iterator[str]:
    for index, part in enumerate(FENCE.split(page)):
        lines = part.replace("\\\n", " ").splitlines() if index % 3 == 2 else re.findall(r"`([^`]+)`", part)
        for line in lines:
            if found := COMMAND.fullmatch(" ".join(line.split())):
                yield re.sub(r"^\./dev run\b", "gclab", found[1].split(" # ")[0])


class Terminal:
    def __init__(self, gclab: Path, folder: Path) -> None:
        shutil.copytree(ROOT / "tests/manual/files", folder, dirs_exist_ok=True)
        (folder / "bin").mkdir()
        (folder / "bin/gclab").symlink_to(gclab)
        (folder / "bin/kubectl").write_text(f"#!/bin/sh\ncat {SAMPLES}/jdk17-g1.log\n")
        (folder / "bin/kubectl").chmod(0o755)
        self.folder = folder
        self.environment = {**os.environ, "PATH": f"{folder}/bin:{os.environ['PATH']}", "HOME": str(folder),
                            "XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder),
                            "QT_QPA_PLATFORM": "offscreen"}
        self.subcommands = re.findall(r"(?m)^## `gclab (\w+)`", self.run("gclab reference commands"))

    def run(self, command: str, seconds: float | None = None) -> str:
        return subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=self.folder,
                              env=self.environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              text=True, check=True, timeout=seconds).stdout

    def check(self, command: str) -> None:
        program, _, arguments = command.partition(" ")
        first, *rest = arguments.split() or [""]
        if program == "./dev":
            if first and not re.search(rf"(?m)^  {re.escape(first)}\b", self.run(f"{ROOT}/dev help")):
                raise SystemExit(f"./dev has no command '{first}'")
        elif PLACEHOLDER.search(command) or (first in self.subcommands and all(w[0] == "-" for w in rest)):
            if first.isalpha() and first.islower() and first not in self.subcommands:
                raise SystemExit(f"gclab has no subcommand '{first}'")
        else:
            self.provide_files_for(command)
            if program != "gclab" or first in self.subcommands or first in ("--help", "--version"):
                self.run(command)
            else:
                self.open_window(command)

    def provide_files_for(self, command: str) -> None:
        for word in command.replace("*", "").split():
            if word in GIVEN_FILES:
                if not (self.folder / "given" / word).exists():
                    self.run("mkdir -p given && cd given && " + GIVEN_FILES[word].format(word))
                self.run(f"cd given && cp -r --parents {word} ..")

    def open_window(self, command: str) -> None:
        try:
            self.run(f"exec {command}", SECONDS_THAT_A_WINDOW_MUST_LAST)
        except subprocess.TimeoutExpired:
            return
        raise SystemExit("the window closed by itself")


def main() -> None:
    gclab, page = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        terminal = Terminal(gclab.resolve(), Path(folder))
        for command in dict.fromkeys(commands_in(page.read_text())):
            print("$", command, flush=True)
            terminal.check(command)


if __name__ == "__main__":
    main()
