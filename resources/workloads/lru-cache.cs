// @title LRU cache
// @caption An entry lives long enough to be promoted, and is then evicted: the worst lifetime for a generational heap.
// @position 7
// @chart heap
// @set young=4m
//
// A dictionary finds the entries, and a linked list keeps them in order of use. Low keys are asked for most.
using System;
using System.Collections.Generic;

class LruCache<TKey, TValue>
{
    readonly Dictionary<TKey, LinkedListNode<KeyValuePair<TKey, TValue>>> nodes =
        new Dictionary<TKey, LinkedListNode<KeyValuePair<TKey, TValue>>>();
    readonly LinkedList<KeyValuePair<TKey, TValue>> byUse = new LinkedList<KeyValuePair<TKey, TValue>>();
    readonly int capacity;

    public LruCache(int capacity) { this.capacity = capacity; }

    public int Misses { get; private set; }

    public TValue Get(TKey key, Func<TKey, TValue> load)
    {
        if (nodes.TryGetValue(key, out var node))
        {
            byUse.Remove(node);
            byUse.AddFirst(node);
            return node.Value.Value;
        }
        Misses++;
        if (nodes.Count == capacity)
        {
            nodes.Remove(byUse.Last.Value.Key);
            byUse.RemoveLast();
        }
        TValue value = load(key);
        nodes[key] = byUse.AddFirst(new KeyValuePair<TKey, TValue>(key, value));
        return value;
    }
}

class Program
{
    // @parameter capacity 10..200000 Capacity: How many entries the cache holds.
    const int Capacity = 10000;
    // @parameter keys 10..1000000 Keys: How many different keys are asked for.
    const int Keys = 60000;
    // @parameter value-bytes 16..4000 Value size (bytes): The bytes in one entry.
    const int ValueBytes = 400;
    // @parameter lookups 1000..10000000 Lookups: How long the run is.
    const int Lookups = 300000;

    static void Main()
    {
        var cache = new LruCache<int, byte[]>(Capacity);
        var random = new Random(1);
        long sent = 0;
        for (int i = 0; i < Lookups; i++)
        {
            double rank = random.NextDouble();
            byte[] value = cache.Get((int)(rank * rank * rank * Keys), key => new byte[ValueBytes]);
            var reply = (byte[])value.Clone();
            sent += reply.Length;
        }
        Console.WriteLine($"{100 - 100L * cache.Misses / Lookups}% hits, {sent} bytes sent");
    }
}
