// Lists, hash tables, queues and sorting.
using System;
using System.Collections.Generic;

class Program
{
    static void Main()
    {
        var random = new Random(1);
        long total = 0;
        for (int round = 0; round < 10; round++)
        {
            var numbers = new List<int>();
            for (int i = 0; i < 40000; i++)
                numbers.Add(random.Next(20000));

            var counts = new Dictionary<int, int>();
            var seen = new HashSet<int>();
            var recent = new Queue<int>();
            foreach (int number in numbers)
            {
                counts.TryGetValue(number, out int count);
                counts[number] = count + 1;
                if (seen.Add(number))
                    recent.Enqueue(number);
                if (recent.Count > 1000)
                    seen.Remove(recent.Dequeue());
            }
            foreach (KeyValuePair<int, int> pair in counts)
                total += pair.Key * pair.Value;

            numbers.Sort();
            for (int i = 1; i < numbers.Count; i++)
                total += numbers[i] - numbers[i - 1];
        }
        Console.WriteLine(total);
    }
}
