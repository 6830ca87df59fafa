using System;

class Last
{
    ~Last()
    {
        Console.WriteLine("finalized");
        new Last();
    }
}

class Program
{
    static Last held = new Last();

    static void Main()
    {
        GC.KeepAlive(held);
        Console.WriteLine("exiting");  // expect: exiting
        Environment.Exit(4);  // expect: finalized
        // expect exit: 4
    }
}
