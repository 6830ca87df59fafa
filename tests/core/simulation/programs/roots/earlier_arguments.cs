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

    static int Sum(Cell a, int gap, Cell b, int other, Cell c) => a.value + b.value + c.value;

    static void Main()
    {
        Console.WriteLine(Sum(new Cell(1), Churn(), new Cell(20), Churn(), new Cell(300)));  // expect: 321
    }
}
