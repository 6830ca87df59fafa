"""The quick set: generated programs whose output under Mono is on record, as digests.

usage: recorded.py GCLAB     checks them under every collector; Mono is not needed
       recorded.py --record  asks Mono again, after a change to the generator
"""

import hashlib
import sys
import tempfile
from pathlib import Path
from random import Random

from generator.program import generate
from runners import FAILED, PRELUDE, Batch, Gclab, under_mono

RECORD = Path(__file__).with_name("recorded.txt")
SEEDS = range(160)
STRESSED_SIZE = 3


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def digest_of_sources(batch: Batch) -> str:
    return digest("".join([PRELUDE.read_text(), *batch.values()]))


def record(batch: Batch, scratch: Path) -> None:
    outputs = under_mono(batch, scratch)
    if failed := [seed for seed in batch if outputs[seed].startswith(FAILED)]:
        sys.exit(f"Mono cannot run the seeds {failed}.")
    RECORD.write_text(f"sources {digest_of_sources(batch)}\n"
                      + "".join(f"{seed} {digest(outputs[seed])}\n" for seed in batch))


def check(batch: Batch, scratch: Path, gclab: Gclab) -> None:
    """The collectors share the programs out among them."""
    expected = dict(line.split() for line in RECORD.read_text().splitlines())
    if expected["sources"] != digest_of_sources(batch):
        sys.exit("The generator writes other programs than those on record. Run recorded.py --record.")
    faults = []
    for turn, collector in enumerate(gclab.collectors):
        share = SEEDS[turn::len(gclab.collectors)]
        for seeds, stress in ((share[STRESSED_SIZE:], False), (share[:STRESSED_SIZE], True)):
            options = gclab.options(collector, Random(turn), stress)
            outputs = gclab.run({seed: batch[seed] for seed in seeds}, scratch, options)
            faults += [f"Seed {seed} differs from Mono with {' '.join(options)}:\n{outputs[seed][:300]}"
                       for seed in seeds if digest(outputs[seed]) != expected[str(seed)]]
    if faults:
        sys.exit("\n".join(faults))
    print(f"{len(batch)} programs print what Mono does, through {gclab.collections:,} collections.")


def main(argument: str) -> None:
    batch = {seed: generate(seed) for seed in SEEDS}
    with tempfile.TemporaryDirectory() as scratch:
        if argument == "--record":
            record(batch, Path(scratch))
        else:
            check(batch, Path(scratch), Gclab(argument))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
