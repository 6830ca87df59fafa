// Bytes moved by the library.
using System;

class Program
{
    static int[] from = new int[1000], to = new int[1000];

    static void Main()
    {
        for (int i = 0; i < 1000000; i++)
            Array.Copy(from, 0, to, 0, from.Length);
    }
}
