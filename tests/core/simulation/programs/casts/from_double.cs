using System;

class Program
{
    static void Main()
    {
        foreach (double x in new double[] { -0.9, 2.5, 127.99999999 })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7} {8}", (sbyte)x, (byte)x, (short)x, (ushort)x,
                              (int)(char)x, (int)x, (uint)x, (long)x, (ulong)x);
            Console.WriteLine("{0:R}", (float)x);
        }
        // expect: 0 0 0 0 0 0 0 0 0
        // expect: -0.9
        // expect: 2 2 2 2 2 2 2 2 2
        // expect: 2.5
        // expect: 127 127 127 127 127 127 127 127 127
        // expect: 128
    }
}
