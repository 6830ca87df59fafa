// What a List does, and how it grows.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

    static void Main()
    {
        var list = new List<int>();
        for (int i = 0, capacity = -1; i < 40; capacity = list.Capacity, list.Add(i++ * 7 % 10))
            if (list.Capacity != capacity)
                Console.Write(list.Capacity + " ");
        list.RemoveRange(8, 30);
        list.TrimExcess();
        list.Insert(2, 99);
        list.InsertRange(1, list);
        list.AddRange(Enumerable.Range(50, 2).Where(n => n > 0));
        Console.WriteLine(list.Capacity);
        Show(list);
        Console.WriteLine($"{list.IndexOf(99)} {list.IndexOf(99, 4)} {list.LastIndexOf(7)} {list.Contains(77)} {list.Remove(99)}");
        Console.WriteLine($"{list.Find(n => n > 8)} {list.FindLast(n => n < 5)} {list.FindIndex(3, n => n == 0)} {list.TrueForAll(n => n < 99)}");
        Console.WriteLine(list.RemoveAll(n => n % 2 == 1));
        list.Reverse(1, 4);
        Show(list.ConvertAll(n => n * 0.5).GetRange(1, 6));
        list.Sort();
        Console.WriteLine(list.BinarySearch(4) + " " + list.BinarySearch(5) + " " + list.FindAll(n => n > 4).Count);
        var array = list.ToArray();
        Array.Resize(ref array, 3);
        Show(array.Concat(new List<int>(array)));
    }
}

// expect: 0 4 8 16 32 64 40
// expect: 0 0 7 99 4 1 8 5 2 9 6 3 7 99 4 1 8 5 2 9 6 3 50 51
// expect: 3 13 12 False True
// expect: 9 3 -1 False
// expect: 12
// expect: 1 4 2 0 3 2
// expect: 5 -7 5
// expect: 0 0 2 0 0 2
