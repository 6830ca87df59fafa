using System;

struct Counter
{
    public int count;
    public void Tick() { count++; }
}

class Program
{
    static void Main()
    {
        var counters = new Counter[2];
        var grid = new Counter[2, 2];
        counters[0].Tick();
        counters[1] = counters[0];
        counters[1].count += 5;
        grid[1, 0].Tick();
        Counter copy = counters[0];
        copy.Tick();
        Console.WriteLine("{0} {1} {2} {3}", counters[0].count, counters[1].count, grid[1, 0].count, copy.count);
        // expect: 1 6 1 2
    }
}
