// Arrays of a few kilobytes, of which one in six lives a while: many bytes to copy, and few objects.
using System;

class Program
{
    static byte[][] kept = new byte[3000][];
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static void Main()
    {
        long total = 0;
        for (int i = 0; i < 500000; i++)
        {
            byte[] blob = new byte[500 + Next(4000)];
            total += blob.Length;
            if (Next(6) == 0)
                kept[Next(kept.Length)] = blob;
        }
        Console.WriteLine(total);
    }
}
