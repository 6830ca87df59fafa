// Balanced trees and linked lists.
using System;
using System.Collections.Generic;

class Program
{
    static void Main()
    {
        var random = new Random(1);
        var prices = new SortedDictionary<int, int>();
        var deadlines = new SortedSet<long>();
        var history = new LinkedList<int>();
        long total = 0;
        for (int i = 0; i < 120000; i++)
        {
            int key = random.Next(5000);
            prices[key] = prices.TryGetValue(key, out int price) ? price + 1 : 1;
            deadlines.Add(i + random.Next(100000));
            history.AddLast(key);
            if (deadlines.Count > 2000)
            {
                total += deadlines.Min + history.First.Value;
                deadlines.Remove(deadlines.Min);
                history.RemoveFirst();
            }
        }
        foreach (var pair in prices)
            total += pair.Key * pair.Value;
        Console.WriteLine(total);
    }
}
