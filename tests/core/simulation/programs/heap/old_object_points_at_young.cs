using System;

class Cell
{
    public int value;
    public Cell next;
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
        var old = new Cell(0);
        var olds = new Cell[3];
        var grid = new Cell[2, 2];
        GC.Collect();
        GC.Collect();
        old.next = new Cell(1);
        olds[2] = new Cell(2);
        grid[1, 1] = new Cell(3);
        Churn();
        Churn();
        Console.WriteLine("{0} {1} {2}", old.next.value, olds[2].value, grid[1, 1].value);  // expect: 1 2 3
    }
}
