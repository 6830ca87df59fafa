// Short strings, boxes and a chained hash table that keeps some of them.
using System;

class Entry
{
    public string Key;
    public object Count;
    public Entry Next;
}

class Program
{
    static readonly Entry[] buckets = new Entry[1 << 15];

    static Entry Find(string key)
    {
        int hash = 0;
        foreach (char letter in key)
            hash = hash * 31 + letter;
        int bucket = hash & (buckets.Length - 1);
        for (Entry entry = buckets[bucket]; entry != null; entry = entry.Next)
            if (entry.Key == key)
                return entry;
        return buckets[bucket] = new Entry { Key = key, Count = 0, Next = buckets[bucket] };
    }

    static void Main()
    {
        long total = 0;
        for (int i = 0; i < 1500000; i++)
        {
            string line = "user-" + i * 7919L % 50000 + ":login";
            Entry entry = Find(line.Substring(0, line.IndexOf(':')));
            entry.Count = (int)entry.Count + 1;
            total += (int)entry.Count;
        }
        Console.WriteLine(total);
    }
}
