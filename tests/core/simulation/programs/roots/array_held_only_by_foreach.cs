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
        foreach (Cell cell in new[] { new Cell(1), new Cell(2) })
            Console.Write(cell.value * Churn());
        foreach (char c in new string('x', 2))
            Console.Write(c + "" + Churn());
        Console.WriteLine();  // expect: 24x2x2
    }
}
