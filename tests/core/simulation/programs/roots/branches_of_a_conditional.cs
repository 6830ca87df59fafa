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

    static int Sum(Cell a, int n) => a.value + n;

    static void Main()
    {
        Cell none = null;
        for (int i = 0; i < 2; i++)
            Console.WriteLine("{0} {1}", Sum(i == 0 ? new Cell(10) : new Cell(20), Churn()),
                              Sum(none ?? new Cell(30), Churn()));
        // expect: 12 32
        // expect: 22 32
    }
}
