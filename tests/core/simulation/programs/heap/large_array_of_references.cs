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
        var large = new Cell[5000];
        for (int i = 0; i < large.Length; i += 499)
            large[i] = new Cell(i);
        var clone = (Cell[])large.Clone();
        Array.Copy(large, 0, large, 1, large.Length - 1);
        Churn();
        GC.Collect();
        Console.WriteLine("{0} {1} {2} {3}", large[1].value, large[4991].value, clone[4990].value, large[4990] == null);
        // expect: 0 4990 4990 True
    }
}
