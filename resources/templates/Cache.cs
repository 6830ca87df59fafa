// @title A cache
// @caption Entries that live just long enough to be promoted are the dearest garbage.
// @set young=1m
//
// Each @parameter below becomes a slider on the Live page, and an axis on the Tune page.
using System;

class Program
{
    // @parameter entries 10..100000 Entries: How many answers the cache holds.
    const int Entries = 5000;
    // @parameter requests 1000..10000000 Requests: How many questions are asked.
    const int Requests = 300000;

    static void Main()
    {
        var cache = new Entry[Entries];
        var random = new Random(1);
        int hits = 0;
        for (int i = 0; i < Requests; i++)
        {
            int key = random.Next(2 * Entries);
            string question = "question " + key;
            if (cache[key % Entries]?.Question == question)
                hits++;
            else
                cache[key % Entries] = new Entry(question, new byte[200]);
        }
        Console.WriteLine($"{hits} hits in {Requests} requests");
    }
}

record Entry(string Question, byte[] Answer);
