"""Compares the model with real runs of programs that it was not fitted to."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from matplotlib.figure import Figure  # type: ignore[import]

from model import TABLE_OF, Costs, Model, for_each
from runtimes import CASES, Case, RealRuntimes, Run


@dataclass(frozen=True)
class Pair:
    program: str
    case: Case
    model: Run
    real: Run


def compare(model: Model, real: RealRuntimes, costs: Costs, programs: Sequence[Path]) -> list[Pair]:
    runs = [(path, case, run) for path in programs
            for case, run in real.measure(path.stem, path.read_text(), CASES).items()]
    modelled = for_each(lambda run: model.run(run[0].read_text(), run[1], costs), runs)
    return [Pair(path.stem, case, ours, theirs) for (path, case, theirs), ours in zip(runs, modelled)]


def scale_of(pairs: Sequence[Pair]) -> float:
    """How much slower this computer is than the model's."""
    return statistics.median(pair.real.pause_ms / pair.model.pause_ms for pair in pairs)


def errors_of(pairs: Sequence[Pair], figure: Callable[[Run], float]) -> list[float]:
    """After scaling. Twice too much and half too little are both errors of 100%."""
    ratios = [figure(pair.model) * scale_of(pairs) / figure(pair.real) for pair in pairs]
    return [max(ratio, 1 / ratio) - 1 for ratio in ratios]


def rank_correlation(pairs: Sequence[Pair]) -> float:
    def ranks(values: list[float]) -> list[int]:
        return [sorted(values).index(value) for value in values]

    return statistics.correlation(ranks([pair.model.pause_ms for pair in pairs]),
                                  ranks([pair.real.pause_ms for pair in pairs]))


def figures_of(pairs: Sequence[Pair]) -> dict[str, str]:
    young = [abs(pair.model.young.count - pair.real.young.count) / max(pair.real.young.count, 1)
             for pair in pairs]
    full = [abs(pair.model.full.count - pair.real.full.count) for pair in pairs]
    total = errors_of(pairs, lambda run: run.pause_ms)
    throughput = statistics.median(abs(pair.model.throughput - pair.real.throughput) for pair in pairs)
    return {
        "Young collections, median and worst error": f"{statistics.median(young):.1%}, {max(young):.0%}",
        "Full collections, runs that are exact": f"{full.count(0)} of {len(pairs)}",
        "Full collections, most that a run is off by": str(max(full)),
        "Total pause, median and worst error": f"{statistics.median(total):.0%}, {max(total):.0%}",
        "Total pause, rank correlation": f"{rank_correlation(pairs):.2f}",
        "p99 pause, median error": f"{statistics.median(errors_of(pairs, lambda run: run.p99_ms)):.0%}",
        "Throughput, median error in points": f"{100 * throughput:.1f}",
        "Scale factor": f"{scale_of(pairs):.2f}",
    }


def by_collector(pairs: Sequence[Pair]) -> dict[str, list[Pair]]:
    """Runs that never pause have nothing to compare."""
    pausing = [pair for pair in pairs if pair.real.pause_ms > 0 and pair.model.pause_ms > 0]
    groups = {name: [pair for pair in pausing if pair.case.collector == name] for name in TABLE_OF}
    return {name: group for name, group in groups.items() if len(group) > 1}


def markdown(rows: Sequence[Sequence[str]]) -> str:
    heading, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([heading, "|---|" + "--:|" * (len(rows[0]) - 1), *body]) + "\n"


def summary_table(pairs: Sequence[Pair]) -> str:
    columns = {name: figures_of(group) for name, group in by_collector(pairs).items()}
    labels = next(iter(columns.values()))
    return markdown([["", *(f"`{name}`" for name in columns)],
                     *([label, *(column[label] for column in columns.values())] for label in labels)])


def table_of_runs(pairs: Sequence[Pair]) -> str:
    def cells(run: Run) -> list[str]:
        return [f"{run.young.count} + {run.full.count}", f"{run.pause_ms:.0f}", f"{run.p99_ms:.1f}",
                f"{run.throughput:.0%}"]

    heading = [cell for title in ("Young + full", "Pauses, ms", "p99, ms", "Throughput")
               for cell in (title, "Real")]
    return markdown([["Run", *heading],
                     *([f"{pair.program}, {pair.case}",
                        *(cell for both in zip(cells(pair.model), cells(pair.real)) for cell in both)]
                       for pair in pairs)])


def plot(pairs: Sequence[Pair], path: Path) -> None:
    groups = by_collector(pairs)
    times = [run.pause_ms for group in groups.values() for pair in group for run in (pair.model, pair.real)]
    ends = [min(times) / 1.5, max(times) * 1.5]
    figure = Figure(figsize=(9, 3.4), layout="constrained")
    panels = figure.subplots(1, len(groups), sharey=True, squeeze=False)[0]
    for axes, (name, group), colour in zip(panels, groups.items(), ("#0072b2", "#d55e00", "#009e73")):
        axes.fill_between(ends, [end / 1.25 for end in ends], [end * 1.25 for end in ends], color="0.9",
                          label="within 25%")
        axes.plot(ends, ends, color="0.55", linewidth=0.8)
        axes.scatter([pair.real.pause_ms for pair in group], [pair.model.pause_ms for pair in group],
                     s=16, color=colour, alpha=0.8, linewidths=0, zorder=3)
        axes.set(title=name, xscale="log", yscale="log", xlim=ends, ylim=ends, xlabel="real total pause (ms)")
        axes.spines[["top", "right"]].set_visible(False)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter("{x:g}")
    panels[0].set_ylabel("total pause in model time (ms)")
    panels[0].legend(frameon=False, loc="upper left")
    figure.savefig(path, dpi=200)
