// Arrays too large for a nursery, of which a few are alive at a time.
using System;

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static byte[][] kept = new byte[20][];

    static void Main()
    {
        for (int i = 0; i < 2500; i++)
            kept[i % kept.Length] = new byte[20000 + Next(300000)];
    }
}
