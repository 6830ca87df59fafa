using System;
using System.Diagnostics;

class Program
{
    static void Main()
    {
        Stopwatch watch = Stopwatch.StartNew();
        int start = Environment.TickCount;
        GC.Collect();
        watch.Stop();
        long ticks = watch.ElapsedTicks;
        GC.Collect();
        Console.WriteLine("{0} {1} {2} {3}", ticks > 0, watch.ElapsedTicks == ticks, watch.IsRunning,
                          Environment.TickCount - start >= 0);  // expect: True True False True
        watch.Reset();
        Console.WriteLine("{0} {1}", watch.Elapsed, watch.ElapsedMilliseconds);  // expect: 00:00:00 0
    }
}
