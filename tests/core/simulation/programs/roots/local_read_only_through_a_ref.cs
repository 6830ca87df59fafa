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

    static int Read(ref Cell cell, int gap)
    {
        Churn();
        return cell.value;
    }

    static void Main()
    {
        var cell = new Cell(5);
        Console.WriteLine(Read(ref cell, Churn()));  // expect: 5
    }
}
