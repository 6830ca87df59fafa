using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

class Program
{
    static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static void Main()
    {
        Cell[][] rows = { new[] { new Cell(1), new Cell(Churn()) }, new[] { new Cell(Churn() + 1) } };
        Cell[,] grid = { { new Cell(4), new Cell(Churn() + 3) } };
        Console.WriteLine("{0} {1} {2} {3} {4}", rows[0][0].value, rows[0][1].value, rows[1][0].value,
                          grid[0, 0].value, grid[0, 1].value);  // expect: 1 2 3 4 5
    }
}
