"""Fits gclab's tables of costs to this computer's Mono and JDK, and says how true they are."""

import argparse
import shutil
from pathlib import Path

import accuracy
import effects
import fitting
from model import Model, cost_text, parse_costs
from runtimes import RealRuntimes

VALIDATION = sorted((Path(__file__).parent / "validation").glob("*.cs"))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev calibrate", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("programs", type=Path, nargs="*", default=VALIDATION, metavar="FILE.cs",
                        help="check on these, which must be Java too but for a few spellings")
    parser.add_argument("--shipped", action="store_true", help="fit nothing, and check the shipped tables")
    parser.add_argument("--afresh", action="store_true", help="forget the real runs that were kept")
    arguments = parser.parse_intermixed_args()
    for path in arguments.programs:
        if not path.is_file():
            parser.error(f"there is no file '{path}'")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    folder = arguments.build / "calibration"
    if arguments.afresh and (folder / "measured").exists():
        shutil.rmtree(folder / "measured")
    real = RealRuntimes(folder / "measured")
    model = Model(arguments.build / "tests/calibrator", folder / "modelled")

    costs = parse_costs(model.whole_text())
    if not arguments.shipped:
        costs = fitting.fit(model, real, costs)
        (folder / "costs.txt").write_text(model.whole_text(cost_text(costs)))
        print(f"To use the fitted tables: gclab --costs {folder / 'costs.txt'}\n", flush=True)

    pairs = accuracy.compare(model, real, costs, arguments.programs)
    (folder / "runs.md").write_text(accuracy.table_of_runs(pairs))
    if accuracy.by_collector(pairs):
        accuracy.plot(pairs, folder / "model-against-real.png")
        print(accuracy.summary_table(pairs))
    print(effects.cementing_table(model, real, costs))
    print(effects.references_table(model, real, costs))
    print(f"Each run is in {folder / 'runs.md'}, with a plot beside it.")


if __name__ == "__main__":
    main()
