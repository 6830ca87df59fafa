using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

struct Pair { public Cell first, second; }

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
        for (int i = 0; i < 2; i++)
        {
            Pair pair;
            Churn();
            pair.first = new Cell(i);
            Churn();
            pair.second = new Cell(Churn());
            Console.WriteLine("{0} {1}", pair.first.value, pair.second.value);
        }
        // expect: 0 2
        // expect: 1 2
    }
}
