// A hash table whose chains gain an entry at the front and are cut short at random.
using System;

class Entry
{
    public Entry next;
    public char[] key;
    public int hash;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Entry[] buckets = new Entry[32768];
    static char[] probe;

    static void Main()
    {
        for (int i = 0; i < 4000000; i++)
        {
            probe = new char[6 + Next(40)];
            if (Next(5) > 0)
                continue;
            Entry entry = new Entry();
            entry.key = probe;
            entry.hash = Next(buckets.Length);
            if (Next(4) > 0)
                entry.next = buckets[entry.hash];
            buckets[entry.hash] = entry;
        }
    }
}
