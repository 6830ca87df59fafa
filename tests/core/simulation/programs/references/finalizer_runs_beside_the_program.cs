using System;

class Caller
{
    public static volatile int stage;

    ~Caller()
    {
        stage = 1;
        while (stage == 1) { }
        GC.Collect();
        stage = 3;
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
            new Caller();
    }

    static void Main()
    {
        Make(100);
        GC.Collect();
        while (Caller.stage == 0) { }
        var young = new[] { 7 };
        Caller.stage = 2;
        while (Caller.stage == 2) { }
        Console.WriteLine("{0} {1}", Caller.stage, young[0]);  // expect: 3 7
    }
}
