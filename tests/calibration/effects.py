"""Checks the two effects that gclab teaches against the real runtimes."""

import re
from pathlib import Path

from accuracy import markdown
from model import Costs, Model
from runtimes import CASES, Case, RealRuntimes, Run

CEMENTING = Path(__file__).resolve().parents[2] / "resources/workloads/cementing.cs"
REFERENCES = Path(__file__).parent / "effects/weak-references.cs"
REFERENCE_COUNTS = (100_000, 200_000, 400_000)


def with_constant(source: str, name: str, value: int) -> str:
    return re.sub(rf"(const int {name} = )\d+", rf"\g<1>{value}", source)


def cementing_table(model: Model, real: RealRuntimes, costs: Costs) -> str:
    cases = [Case("sgen", ("young=4m", f"cementing={switch}")) for switch in ("off", "on")]

    def cell(off: Run, on: Run) -> str:
        without, with_it = (run.young.ms / run.young.count for run in (off, on))
        return f"{without:.2f} to {with_it:.2f} ms, {without / with_it:.1f}×"

    rows = [["Mean minor pause, without and with cementing", "Model", "Mono"]]
    for readers in (1500, 5000, 15_000):
        source = with_constant(CEMENTING.read_text(), "Readers", readers)
        rows.append([f"`cementing`, `readers={readers}`",
                     cell(*(model.run(source, case, costs) for case in cases)),
                     cell(*real.measure(CEMENTING.stem, source, cases).values())])
    return markdown(rows)


def references_table(model: Model, real: RealRuntimes, costs: Costs) -> str:
    """The program is the same in each run, but for how many of its objects are references."""
    cases = CASES[1::3]
    sources = [with_constant(REFERENCES.read_text(), "Weak", count) for count in (0, *REFERENCE_COUNTS)]
    measured = [real.measure(REFERENCES.stem, source, cases) for source in sources]

    def growth(runs: list[Run]) -> list[str]:
        none, *others = (run.full.ms for run in runs)
        return [f"{other - none:.0f}" for other in others]

    rows = [["Full pauses added by weak references, ms", *(f"{count:,}" for count in REFERENCE_COUNTS)]]
    for case in cases:
        rows.append([f"`{case.collector}`", *growth([model.run(source, case, costs) for source in sources])])
        rows.append(["the real one", *growth([runs[case] for runs in measured])])
    return markdown(rows)
