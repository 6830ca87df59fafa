using System;
using System.Collections.Generic;

class Program
{
    static List<byte[]> kept = new List<byte[]>();

    static void Main()
    {
        for (int i = 0; i < 200000; i++)
        {
            var buffer = new byte[200];
            if (i % 50 == 0)
                kept.Add(buffer);
        }
        Console.WriteLine(kept.Count);
    }
}
