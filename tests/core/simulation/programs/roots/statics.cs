using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

struct Pair { public int number; public Cell cell; }

class Program
{
    static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static Pair pair;
    static object box;

    static void Main()
    {
        pair.cell = new Cell(1);
        box = new Pair { cell = new Cell(2) };
        Churn();
        GC.Collect();
        Console.WriteLine("{0} {1}", pair.cell.value, ((Pair)box).cell.value);  // expect: 1 2
    }
}
