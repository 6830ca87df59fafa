using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

struct Pair
{
    public Cell first, second;

    public Pair(int a, int b)
    {
        first = new Cell(a);
        Program.Churn();
        second = new Cell(b);
    }
}

class Program
{
    public static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static Pair Swapped(Pair pair)
    {
        Churn();
        return new Pair { first = pair.second, second = new Cell(pair.first.value * Churn()) };
    }

    static int Sum(Pair a, Pair b) => a.first.value + a.second.value + b.first.value + b.second.value;

    static void Main()
    {
        Console.WriteLine(Sum(Swapped(new Pair(1, 10)), Swapped(Swapped(new Pair(100, 1000)))));  // expect: 2212
    }
}
