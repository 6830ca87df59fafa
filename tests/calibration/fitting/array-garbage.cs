// Arrays that die at once: the cost of a byte allocated.
using System;

class Program
{
    static byte[] last;

    static void Main()
    {
        for (int i = 0; i < 3000000; i++)
            last = new byte[400];
    }
}
