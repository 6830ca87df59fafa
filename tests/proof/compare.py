"""Compares gclab with Mono on generated programs, and keeps each one that differs."""

import argparse
import hashlib
import json
import sys
import tempfile
from collections import Counter
from itertools import cycle, zip_longest
from pathlib import Path
from random import Random

from generator.program import generate
from reducer import reduced
from runners import FAILED, PRELUDE, Batch, Gclab, under_mono

BATCH_SIZE = 100
STRESSED_SIZE = 10


def first_difference(expected: str, actual: str) -> str | None:
    if actual.startswith(FAILED):
        return f"gclab {actual}"
    pairs = zip_longest(expected.split("\n"), actual.split("\n"))
    return next((f"Mono prints {theirs!r}, gclab {ours!r}" for theirs, ours in pairs if theirs != ours), None)


class Comparison:
    def __init__(self, gclab: Gclab, results: Path, scratch: Path) -> None:
        self.gclab, self.results, self.scratch = gclab, results, scratch
        self.differing: set[int] = set()
        self.compared = 0
        self.tallies: dict[str, Counter[str]] = {name: Counter() for name in gclab.collectors}
        (results / "mono").mkdir(parents=True, exist_ok=True)

    def expected_of(self, batch: Batch) -> Batch:
        """Mono is asked once about any text."""
        digest = hashlib.sha256("".join([PRELUDE.read_text(), *batch.values()]).encode()).hexdigest()
        answer = self.results / "mono" / f"{digest}.json"
        if not answer.exists():
            answer.write_text(json.dumps(under_mono(batch, self.scratch)))
        return {int(seed): output for seed, output in json.loads(answer.read_text()).items()}

    def is_as_interpreted(self, seed: int, batch: Batch, actual: Batch) -> bool:
        return under_mono({seed: batch[seed]}, self.scratch, "--interpreter")[seed] == actual.get(seed)

    def run(self, batch: Batch, expected: Batch, collector: str, stress: bool) -> None:
        options = self.gclab.options(collector, Random(f"{min(batch)} {collector}"), stress)
        collections = self.gclab.collections
        actual = self.gclab.run(batch, self.scratch, options)
        self.tallies[collector].update(runs=len(batch), verified=len(batch) * ("--verify" in options),
                                       stressed=len(batch) * stress,
                                       collections=self.gclab.collections - collections)
        for seed in sorted(batch.keys() - self.differing):
            if expected[seed] != actual.get(seed) and self.is_as_interpreted(seed, batch, actual):
                print(f"Seed {seed} is as under Mono's interpreter, but not as under its JIT.", flush=True)
                expected[seed] = actual[seed]
            if difference := first_difference(expected[seed], actual.get(seed, "")):
                self.differing.add(seed)
                (self.results / f"p{seed}.cs").write_text(batch[seed])
                print(f"Seed {seed}: {difference}\n    with {' '.join(options)}", flush=True)

    def compare(self, seeds: range, collectors: list[str]) -> None:
        """Every program runs under each collector, and the first few again under stress."""
        batch = {seed: generate(seed) for seed in seeds}
        expected = self.expected_of(batch)
        for seed in seeds:
            if expected[seed].startswith(FAILED):  # The parser of mcs trips on about 1 in 5,000.
                print(f"Seed {seed} is skipped, since Mono {expected[seed]}", flush=True)
                del batch[seed]
        self.compared += len(batch)
        for collector in collectors:
            for size, stress in ((BATCH_SIZE, False), (STRESSED_SIZE, True)):
                if rest := {seed: batch[seed] for seed in list(batch)[:size] if seed not in self.differing}:
                    self.run(rest, expected, collector, stress)

    def reduce(self, seed: int, options: list[str]) -> str:
        def shows_fault(source: str) -> bool:
            actual = self.gclab.run({seed: source}, self.scratch, options)[seed]
            if actual.startswith(FAILED) != fails:
                return False
            expected = under_mono({seed: source}, self.scratch)[seed]
            return not expected.startswith(FAILED) and actual != expected

        source = generate(seed)
        fails = self.gclab.run({seed: source}, self.scratch, options)[seed].startswith(FAILED)
        if not shows_fault(source):
            sys.exit(f"Seed {seed} shows no difference with these options.")
        return reduced(source, shows_fault)

    def report(self) -> None:
        columns = ["runs", "verified", "stressed", "collections"]
        print(f"{'':<14}" + "".join(f"{column:>13}" for column in columns))
        for collector, tally in self.tallies.items():
            print(f"{collector:<14}" + "".join(f"{tally[column]:>13,}" for column in columns))
        print(f"{len(self.differing)} of {self.compared:,} programs differ"
              + (f", and are kept in {self.results}." if self.differing else "."))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gclab")
    parser.add_argument("results", type=Path, help="the folder for differing programs and Mono's answers")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=10_000, help="how many programs")
    parser.add_argument("--in-turn", action="store_true",
                        help="run each batch of programs under the next collector, and not under all")
    parser.add_argument("--reduce", type=int, metavar="SEED", help="shrink and print one differing program")
    parser.add_argument("--with", dest="options", nargs=argparse.REMAINDER, default=[],
                        help="gclab's options while reducing")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        comparison = Comparison(Gclab(given.gclab), given.results, Path(scratch))
        if given.reduce is not None:
            print(comparison.reduce(given.reduce, given.options), end="")
            return 0
        seeds = range(given.first, given.first + given.count)
        collectors = comparison.gclab.collectors
        for start, next_in_turn in zip(range(0, given.count, BATCH_SIZE), cycle(collectors)):
            comparison.compare(seeds[start:start + BATCH_SIZE],
                               [next_in_turn] if given.in_turn else collectors)
            if sys.stderr.isatty():
                print(f"{min(start + BATCH_SIZE, given.count):,} compared", end="\r", file=sys.stderr)
        comparison.report()
    return 1 if comparison.differing or not comparison.compared else 0


if __name__ == "__main__":
    sys.exit(main())
