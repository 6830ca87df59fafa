"""Fits gclab's tables of costs to this computer's Mono and JDK, and says how true they are."""

import argparse
import shutil

import accuracy
import effects
import fitting
from model import Model, cost_text, parse_costs
from options import parser_for
from runtimes import RealRuntimes


def parse_arguments() -> argparse.Namespace:
    parser = parser_for("calibrate", __doc__)
    parser.add_argument("--shipped", action="store_true", help="fit nothing, and check the shipped tables")
    parser.add_argument("--afresh", action="store_true", help="forget the real runs that were kept")
    return parser.parse_intermixed_args()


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
