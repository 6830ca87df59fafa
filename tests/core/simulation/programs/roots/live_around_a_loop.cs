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
        Cell previous = new Cell(0);
        for (int i = 1; i < 4; i++)
        {
            Churn();
            Console.Write(previous.value);
            previous = new Cell(i);
            Churn();
        }
        Console.WriteLine();  // expect: 012
    }
}
