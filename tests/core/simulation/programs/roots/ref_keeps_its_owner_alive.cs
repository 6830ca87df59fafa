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

    static int Use(ref int place)
    {
        place += 1;
        GC.Collect();
        var other = new[] { -1, -1, -1 };
        Churn();
        return place + other.Length;
    }

    static void Main()
    {
        Console.WriteLine("{0} {1} {2}", Use(ref new Cell(10).value), Use(ref new[] { 0, 20 }[1]),
                          Use(ref new[,] { { 0 }, { 30 } }[1, 0]));  // expect: 14 24 34
    }
}
