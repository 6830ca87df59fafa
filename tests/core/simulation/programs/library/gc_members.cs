using System;

class Program
{
    static void Main()
    {
        int before = GC.CollectionCount(GC.MaxGeneration);
        var kept = new byte[100000];
        GC.Collect();
        Console.WriteLine("{0} {1} {2} {3}", GC.MaxGeneration, GC.CollectionCount(1) > before, GC.GetGeneration(kept),
                          GC.GetTotalMemory(true) >= 100000);  // expect: 1 True 1 True
        GC.KeepAlive(kept);
        try { GC.Collect(-1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: ArgumentOutOfRangeException
    }
}
