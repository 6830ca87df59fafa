// A large old table whose entries get new values at random: many dirty cards.
using System;

class Entry
{
    public long[] value;
    public int hits;
}

class Program
{
    static Entry[] table = new Entry[250000];
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static void Main()
    {
        for (int i = 0; i < table.Length; i++)
            table[i] = new Entry();
        long total = 0;
        for (int i = 0; i < 8000000; i++)
        {
            long[] value = new long[2 + Next(4)];
            total += value.Length;
            if (Next(16) == 0)
                table[Next(table.Length)].value = value;
        }
        Console.WriteLine(total);
    }
}
