// Both kinds of set, against sequences with repeats.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

    static void Main()
    {
        foreach (ISet<int> set in new ISet<int>[] { new HashSet<int> { 5, 1, 3 }, new SortedSet<int> { 5, 1, 3 } })
        {
            foreach (int[] other in new[] { new[] { 1, 3, 3, 5 }, new[] { 1, 1 }, new[] { 7, 5, 3, 1 }, new int[0] })
                Show(new[] { set.IsSubsetOf(other), set.IsProperSubsetOf(other), set.IsSupersetOf(other),
                             set.IsProperSupersetOf(other), set.Overlaps(other), set.SetEquals(other) });
            set.UnionWith(new[] { 9, 2, 1 });
            set.ExceptWith(new[] { 3 });
            set.IntersectWith(new[] { 9, 2, 5, 4 });
            Show(set);
            set.SymmetricExceptWith(new[] { 8, 8, 2 });
            Show(set.OrderBy(n => n));
        }
        var names = new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "Ab", "aB", null, "c" };
        Console.WriteLine(names.Count + " " + names.Contains("C") + " " + names.RemoveWhere(name => name == null));
    }
}

// expect: True False True False True True
// expect: False False True True True False
// expect: True True False False True False
// expect: False False True True False False
// expect: 5 9 2
// expect: 5 8 9
// expect: True False True False True True
// expect: False False True True True False
// expect: True True False False True False
// expect: False False True True False False
// expect: 2 5 9
// expect: 5 8 9
// expect: 3 True 1
