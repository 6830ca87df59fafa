// A million objects die in one major collection, or survive it, with or without a weak reference each.
// Arguments: "weak" or "none", then "dead" or "alive". It prints the least time of that collection.
using System;
using System.Diagnostics;

// As large as a WeakReference.
class Holder
{
    public long handle = 0, flag = 0;
}

class Program
{
    const int Count = 1000000;

    static void Main(string[] arguments)
    {
        double least = double.MaxValue;
        var targets = new object[Count];
        var references = new object[Count];
        for (int round = 0; round < 5; round++)
        {
            for (int i = 0; i < Count; i++)
            {
                targets[i] = new object();
                if (arguments[0] == "none")
                    references[i] = references[i] ?? new Holder();
                else if (round == 0)
                    references[i] = new WeakReference(targets[i]);
                else
                    ((WeakReference)references[i]).Target = targets[i];
            }
            GC.Collect();
            if (arguments[1] == "dead")
                Array.Clear(targets, 0, Count);
            Stopwatch watch = Stopwatch.StartNew();
            GC.Collect();
            least = Math.Min(least, watch.Elapsed.TotalMilliseconds);
        }
        Console.WriteLine("{0:F1} ms", least);
        GC.KeepAlive(targets);
        GC.KeepAlive(references);
    }
}
