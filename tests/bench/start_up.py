"""Times what comes before a program runs: the process, the compiler and the making of a heap.

usage: start_up.py GCLAB
"""

import sys
import tempfile
from pathlib import Path

from timing import MIB, best_run, listed, must_run, print_heading, print_row

ROUNDS = 10
LENGTHS = (2_000, 20_000)
LIMITS = ("64m", "16g")

EMPTY = "class Program { static void Main() { } }"
ONE_MEBIBYTE = """
var kept = new byte[1024][];
for (int i = 0; i < kept.Length; i++)
    kept[i] = new byte[1000];
GC.Collect();
Console.WriteLine(kept.Length);
"""

PART = """
class Ledger# : IComparable<Ledger#>
{
    readonly List<int> amounts = new List<int>();
    readonly Dictionary<string, int> totals = new Dictionary<string, int>();

    public int Count => amounts.Count;
    public int CompareTo(Ledger# other) => Count - other.Count;

    void Add(string name, int amount)
    {
        if (amount < 0)
            throw new ArgumentException($"{name} cannot pay {amount}");
        amounts.Add(amount);
        totals[name] = totals.TryGetValue(name, out int total) ? total + amount : amount;
    }

    IEnumerable<string> Lines()
    {
        foreach (var pair in totals)
            yield return pair.Key.PadRight(8) + pair.Value;
    }

    public static int Run(int least)
    {
        var ledger = new Ledger#();
        for (int i = 0; i < 10; i++)
            ledger.Add("payer " + i % 3, i * #);
        var report = new StringBuilder();
        foreach (string line in ledger.Lines())
            report.AppendLine(line);
        return report.Length + ledger.amounts.Where(amount => amount > least).Sum();
    }
}
"""


def program(lines: int) -> str:
    """All of it can be reached, so all of it is compiled, but it returns at once."""
    parts = range(lines // (PART.count("\n") + 1))
    return ("using System; using System.Collections.Generic; using System.Linq; using System.Text;\n"
            "class Program { static void Main(string[] args) { if (args.Length == 0) return;\n"
            + "".join(f"Console.WriteLine(Ledger{part}.Run(5));\n" for part in parts) + "} }\n"
            + "".join(PART.replace("#", str(part)) for part in parts))


def least_milliseconds(*command: str) -> int:
    return round(1000 * best_run(*command, rounds=ROUNDS)[0])


def time_compiling(gclab: str, source: Path) -> None:
    print_heading("Command", "Whole process, ms")
    print_row(["`gclab --version`", least_milliseconds(gclab, "--version")])
    programs = {"an empty program": EMPTY} | {f"{lines:,} lines": program(lines) for lines in LENGTHS}
    for name, text in programs.items():
        source.write_text(text)
        print_row([f"`gclab run`, {name}", least_milliseconds(gclab, "run", str(source))])


def time_unreached_limits(gclab: str, source: Path) -> None:
    source.write_text(ONE_MEBIBYTE)
    print_heading("Collector", *(f"`heap={limit}`, {unit}" for limit in LIMITS for unit in ("ms", "MiB")))
    for collector in listed(gclab, "collectors"):
        cells = [f"`{collector}`"]
        for limit in LIMITS:
            command = [gclab, "run", str(source), "--collector", collector, "--set", f"heap={limit}"]
            best = min((must_run(command) for _ in range(ROUNDS)), key=lambda process: process.seconds)
            cells += [f"{1000 * best.seconds:.0f}", str(best.peak_bytes // MIB)]
        print_row(cells)


def main(gclab: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        time_compiling(gclab, Path(folder) / "program.cs")
        time_unreached_limits(gclab, Path(folder) / "program.cs")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
