// Arrays of one size that are stored in turn in one long array.
using System;

class Program
{
    static byte[][] ring = new byte[12000][];

    static void Main()
    {
        for (int i = 0; i < 1000000; i++)
            ring[i % ring.Length] = new byte[400];
    }
}
