// Young objects that only a copy puts into an old array survive a young collection, whichever card they land on.
using System;

class Box { public int Value; }

struct Pair { public Box First; public int Number; public Box Second; }

class Program
{
    const int Length = 150;

    static void ReuseTheNursery()
    {
        GC.Collect(0);
        for (int i = 0; i < Length; i++)
            new Box { Value = -1000 }.Value++;
    }

    static void Main()
    {
        var boxes = new Box[Length];
        var pairs = new Pair[Length];
        for (int i = 0; i < 16; i++)
            GC.Collect(0);
        GC.Collect();

        var youngBoxes = new Box[Length];
        var youngPairs = new Pair[Length];
        for (int i = 0; i < Length; i++)
        {
            youngBoxes[i] = i % 3 == 0 || i > 100 ? new Box { Value = i } : null;
            youngPairs[i] = new Pair { First = i % 47 == 0 ? new Box { Value = i } : null, Number = i };
        }
        youngPairs[77].Second = new Box { Value = 5000 };
        Array.Copy(youngBoxes, boxes, Length);
        Array.Copy(youngPairs, pairs, Length);
        Array.Clear(youngBoxes, 0, Length);
        Array.Clear(youngPairs, 0, Length);
        ReuseTheNursery();
        Console.WriteLine(Sum(boxes) + " " + Sum(pairs));  // expect: 895994 1546158

        // Overlapping copies carry a young object from a dirty card to a clean one, upwards and downwards.
        boxes[1] = new Box { Value = 20000 };
        Array.Copy(boxes, 0, boxes, 70, 80);
        boxes[1] = null;
        pairs[140].Second = new Box { Value = 30000 };
        Array.Copy(pairs, 50, pairs, 0, 100);
        pairs[140].Second = null;
        ReuseTheNursery();
        Console.WriteLine(Sum(boxes) + " " + Sum(pairs));  // expect: 1610316 4284674
    }

    static long Sum(Box[] boxes)
    {
        long sum = 0;
        for (int i = 0; i < Length; i++)
            sum += (i + 1) * (boxes[i]?.Value ?? 0);
        return sum;
    }

    static long Sum(Pair[] pairs)
    {
        long sum = 0;
        for (int i = 0; i < Length; i++)
            sum += (i + 1) * (pairs[i].Number + (pairs[i].First?.Value ?? 0) + (pairs[i].Second?.Value ?? 0));
        return sum;
    }
}
