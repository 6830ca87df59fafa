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

    static int Descend(int depth)
    {
        var mine = new Cell(depth);
        return (depth == 0 ? Churn() : Descend(depth - 1)) + mine.value;
    }

    static void Main()
    {
        Console.WriteLine(Descend(40));  // expect: 822
    }
}
