"""Fits the three tables of costs to real runs of the programs in fitting/."""

import math
from collections.abc import Iterator
from pathlib import Path

from model import TABLE_OF, Costs, Model, Tally, Timing, for_each
from runtimes import CASES, REACHES, Case, Pauses, RealRuntimes, Run

FOLDER = Path(__file__).parent / "fitting"
MONO, SERIAL, G1 = MIDDLE_CASES = CASES[1::3]

# The commonest first, since counting stops when all of the time is explained.
PROGRAM_UNITS = ("node", "allocation", "byte-allocated", "barrier", "call", "library-byte",
                 "number-formatted", "throw")
MONO_UNITS = ("byte-allocated", "page-unmapped", "page-mapped")
G1_UNITS = ("barrier-fence", "card-queued")

# Real runs, by source and then by case.
Measured = dict[str, dict[Case, Run]]


def measure(real: RealRuntimes) -> Measured:
    """The programs in program/ hardly collect, so one size is enough for them."""
    plan = [(path, CASES) for path in sorted(FOLDER.glob("*.cs"))]
    plan += [(path, MIDDLE_CASES) for path in sorted(FOLDER.glob("program/*.cs"))]
    return {path.read_text(): real.measure(path.stem, path.read_text(), cases) for path, cases in plan}


def pause_timings(real: Run, modelled: Run, work: dict[str, Tally]) -> Iterator[Timing]:
    """One for each reach. It counts for less if it is little of the run, or if the model's count is off."""
    for reach in REACHES:
        theirs: Pauses = getattr(real, reach)
        ours: Pauses = getattr(modelled, reach)
        if theirs.ms > 0 and ours.count > 0:
            agreement = min(ours.count, theirs.count) / max(ours.count, theirs.count)
            # Fewer young collections are each longer, since much the same survives. Other pauses are alike.
            ms = theirs.ms if reach == "young" else theirs.ms / theirs.count * ours.count
            yield Timing(work[reach], ms, math.sqrt(theirs.ms / real.pause_ms) * agreement**2)


def timings_of_pauses(model: Model, measured: Measured, costs: Costs, collector: str) -> list[Timing]:
    runs = [(source, case) for source, real in measured.items() if len(real) == len(CASES)
            for case in real if case.collector == collector]
    counted = for_each(lambda run: model.count(*run, costs), runs)
    return [timing for (source, case), (modelled, work) in zip(runs, counted)
            for timing in pause_timings(measured[source][case], modelled, work)]


def timings_of_programs(model: Model, measured: Measured, costs: Costs) -> dict[str, list[Timing]]:
    """By table. A program does the same under each collector, but for its sizes and its barrier."""
    def count(source: str) -> dict[Case, Tally]:
        shared = model.count_program(source, SERIAL, costs, PROGRAM_UNITS, {})
        return {SERIAL: shared,
                MONO: model.count_program(source, MONO, costs, MONO_UNITS, shared),
                G1: model.count_program(source, G1, costs, G1_UNITS, shared)}

    tallies = for_each(count, measured)
    return {TABLE_OF[case.collector]: [Timing(tally[case], real[case].program_ms, 1)
                                       for tally, real in zip(tallies, measured.values())]
            for case in MIDDLE_CASES}


def lend_costs(costs: Costs, timings: dict[str, list[Timing]]) -> None:
    """Any collector may use any table, so a runtime borrows the costs of work that it never does."""
    done = {table: {unit for timing in timings[table] for unit in timing.work} for table in costs}
    done["g1"].add("card-checked")  # In the background, where nothing is timed.
    for lender in ("g1", "mono", "serial"):
        for borrower, unit_costs in costs.items():
            unit_costs |= {unit: costs[lender][unit] for unit in done[lender] - done[borrower]}


def fit(model: Model, real: RealRuntimes, guess: Costs) -> Costs:
    measured = measure(real)
    programs = timings_of_programs(model, measured, guess)
    pauses = {table: timings_of_pauses(model, measured, guess, collector)
              for collector, table in TABLE_OF.items()}

    costs = guess
    for table, timings in pauses.items():
        # With two workers in every run, nothing tells what they cost from what the pause does.
        costs = model.fit(costs, table, timings, held=("worker-started", "reference-balanced"))
    for table in ("mono", "serial"):
        costs = model.fit(costs, table, programs[table], held=("page-unmapped",))

    # HotSpot's collectors run the same compiled code, so G1 adds only its barrier. Among programs that also
    # wait for memory, the fence would be blamed for that.
    costs["g1"] |= {unit: costs["serial"][unit] for unit in PROGRAM_UNITS}
    plain = [timing for timing, runs in zip(programs["g1"], measured.values()) if len(runs) < len(CASES)]
    costs = model.fit(costs, "g1", plain, held=(*PROGRAM_UNITS, "card-queued"))
    costs = model.fit(costs, "g1", programs["g1"], held=(*PROGRAM_UNITS, "barrier-fence"))

    lend_costs(costs, {table: programs[table] + pauses[table] for table in costs})
    return costs
