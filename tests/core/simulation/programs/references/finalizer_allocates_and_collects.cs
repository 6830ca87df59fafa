using System;

class Busy
{
    readonly string name = "busy " + 1;

    ~Busy()
    {
        var made = new int[50][];
        for (int i = 0; i < made.Length; i++)
            made[i] = new[] { i };
        GC.Collect();
        GC.WaitForPendingFinalizers();
        try { throw new InvalidOperationException("caught"); }
        catch (InvalidOperationException e) { Console.WriteLine("{0} {1} {2}", name, made[49][0], e.Message); }
    }
}

class Program
{
    // Mono scans the stack conservatively, so objects that must die are made far down it.
    static void Make(int depth)
    {
        if (depth > 0)
            Make(depth - 1);
        else
            new Busy();
    }

    static void Main()
    {
        var mine = new[] { "kept " + 2 };
        Make(100);
        GC.Collect();
        GC.WaitForPendingFinalizers();  // expect: busy 1 49 caught
        Console.WriteLine(mine[0]);  // expect: kept 2
    }
}
