// Numbers turned into text.
using System;

class Program
{
    static String last;

    static void Main()
    {
        for (int i = 0; i < 2000000; i++)
            last = "" + i;
    }
}
