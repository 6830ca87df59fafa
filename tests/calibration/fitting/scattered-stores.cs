// One array in eight is stored at random in a long array: sparse survivors, and sparse dirty cards.
using System;

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static int[][] kept = new int[200000][];
    static int[] last;

    static void Main()
    {
        for (int i = 0; i < 6000000; i++)
        {
            last = new int[2 + Next(24)];
            if (i % 8 == 0)
                kept[Next(kept.Length)] = last;
        }
    }
}
