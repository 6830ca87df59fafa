// An unstable sort leaves equal elements in Mono's order, and asks the same questions.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Main()
    {
        var random = new Random(3);
        foreach (int length in new[] { 2, 3, 16, 17, 60, 500 })
        {
            var keys = new int[length];
            for (int i = 0; i < length; i++)
                keys[i] = random.Next(length / 4 + 1);
            int[] places = Enumerable.Range(0, length).ToArray();
            var list = new List<int>(places);
            int questions = 0;
            list.Sort((a, b) => { questions++; return keys[a] - keys[b]; });
            Array.Sort(keys, places);
            Console.WriteLine(questions + " " + list.Aggregate(0, (hash, n) => hash * 31 + n) + " " + list.SequenceEqual(places));
        }

        // McIlroy's adversary settles each value as late as it can, which drives the sort to its heapsort.
        const int Count = 200;
        int[] values = Enumerable.Repeat(Count, Count).ToArray(), order = Enumerable.Range(0, Count).ToArray();
        int settled = 0, candidate = 0, asked = 0;
        Array.Sort(order, (a, b) =>
        {
            asked++;
            if (values[a] == Count && values[b] == Count)
                values[a == candidate ? a : b] = settled++;
            candidate = values[a] == Count ? a : values[b] == Count ? b : candidate;
            return values[a] - values[b];
        });
        Console.WriteLine(asked + " " + order.Aggregate(0, (hash, n) => hash * 31 + n));
    }
}

// expect: 1 1 True
// expect: 3 33 True
// expect: 60 1064824748 True
// expect: 49 -1184759870 True
// expect: 339 575678758 True
// expect: 4242 -1935038418 True
// expect: 4822 -461796700
