// A WeakReference<T> follows a live target, and lets a dead one go.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static WeakReference<int[]> ToGarbage() => new WeakReference<int[]>(new int[1]);

    static void Main()
    {
        var kept = new[] { 7 };
        var toKept = new WeakReference<int[]>(kept);
        // Mono scans its stack conservatively, so a few may stay.
        var toGarbage = Enumerable.Range(0, 20).Select(i => ToGarbage()).ToList();
        GC.Collect();
        Console.WriteLine(toKept.TryGetTarget(out int[] target) + " " + target[0]);
        Console.WriteLine(toGarbage.Count(weak => weak.TryGetTarget(out target)) < 5);
        toGarbage[0].SetTarget(kept);
        Console.WriteLine(toGarbage[0].TryGetTarget(out target) && target == kept);
    }
}

// expect: True 7
// expect: True
// expect: True
