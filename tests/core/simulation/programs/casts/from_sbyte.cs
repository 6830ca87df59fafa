using System;

class Program
{
    static void Main()
    {
        foreach (sbyte x in new sbyte[] { -128, -1, 127 })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", (byte)x, (short)x, (ushort)x, (int)(char)x, (int)x,
                              (uint)x, (long)x, (ulong)x);
            Console.WriteLine("{0:R} {1:R}", (float)x, (double)x);
        }
        // expect: 128 -128 65408 65408 -128 4294967168 -128 18446744073709551488
        // expect: -128 -128
        // expect: 255 -1 65535 65535 -1 4294967295 -1 18446744073709551615
        // expect: -1 -1
        // expect: 127 127 127 127 127 127 127 127
        // expect: 127 127
    }
}
