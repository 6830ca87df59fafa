// Random changes to each collection, with a hash of its order after each.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

    static int Mix(int hash, int value) => hash * 31 + value;

    static void Main()
    {
        var random = new Random(7);
        var map = new Dictionary<int, int>();
        var set = new HashSet<int>();
        var tree = new SortedSet<int>();
        var sorted = new SortedDictionary<int, int>();
        var table = new SortedList<int, int>();
        var queue = new Queue<int>();
        var stack = new Stack<int>();
        var chain = new LinkedList<int>();
        int hash = 0;
        for (int step = 1; step <= 600; step++)
        {
            int key = random.Next(-20, 40);
            if (random.Next(100) < (step / 150 % 2 == 0 ? 75 : 25))
            {
                map[key] = sorted[key] = table[key] = step;
                hash = Mix(hash, set.Add(key) == tree.Add(key) ? 1 : 0);
                queue.Enqueue(key);
                stack.Push(key);
                if (chain.Count < 12)
                    hash += (key % 2 == 0 || chain.Count == 0 ? chain.AddFirst(key) : chain.AddBefore(chain.Last, key)).Value;
            }
            else
            {
                hash = Mix(hash, map.Remove(key) & set.Remove(key) & tree.Remove(key) & sorted.Remove(key) & table.Remove(key) ? 1 : 0);
                hash = Mix(hash, queue.Count > 0 ? queue.Dequeue() - stack.Pop() : 0);
                chain.Remove(key);
            }
            foreach (var pair in map) hash = Mix(hash, pair.Key ^ pair.Value);
            foreach (int item in set) hash = Mix(hash, item);
            foreach (int item in chain) hash = Mix(hash, item);
            hash = Mix(hash, tree.Min - tree.Max);
            if (step % 150 != 0)
                continue;
            var view = tree.GetViewBetween(-5, 12);
            Show(new[] { tree, view, view.Reverse(), sorted.Keys, sorted.Values, table.Values, queue, stack, map.Values }
                     .Select(items => items.Aggregate(0, Mix) % 1000));
            Console.WriteLine($"{hash} {view.Count} {view.Min} {view.Max}");
        }
    }
}

// expect: -814 -422 -646 -814 484 484 -684 534 -676
// expect: -924546162 11 -3 12
// expect: -781 -614 366 -781 128 128 -967 517 -474
// expect: -1371669248 6 -3 11
// expect: 603 -780 -76 603 -72 -72 39 590 700
// expect: 465498317 15 -5 12
// expect: 124 -335 215 124 -214 -214 107 734 -300
// expect: 162187579 4 -3 8
