"""Times the compiling of long programs, with the library that they use.

usage: compile_time.py GCLAB

All of a program can be reached, so all of it is compiled, but it returns at once.
"""

import sys
import tempfile
from pathlib import Path

from timing import best_run

LENGTHS = (0, 2_000, 20_000)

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
    parts = range(lines // (PART.count("\n") + 1))
    return ("using System; using System.Collections.Generic; using System.Linq; using System.Text;\n"
            "class Program { static void Main(string[] args) { if (args.Length == 0) return;\n"
            + "".join(f"Console.WriteLine(Ledger{part}.Run(5));\n" for part in parts) + "} }\n"
            + "".join(PART.replace("#", str(part)) for part in parts))


def main(gclab: str) -> None:
    process, _ = best_run(gclab, "--version")
    print(f"\nThe process alone takes {1000 * process:.0f} ms.\n{'lines':>8}{'ms':>8}{'less that':>12}")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "long.cs"
        for lines in LENGTHS:
            source.write_text(program(lines))
            whole, _ = best_run(gclab, "run", str(source))
            print(f"{lines:8}{1000 * whole:8.0f}{1000 * (whole - process):12.0f}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
