using System;

class Program
{
    static void Main()
    {
        foreach (long x in new long[] { long.MinValue, -1, 0x180008080, long.MaxValue })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", (sbyte)x, (byte)x, (short)x, (ushort)x, (int)(char)x,
                              (int)x, (uint)x, (ulong)x);
            Console.WriteLine("{0:R} {1:R}", (float)x, (double)x);
        }
        // expect: 0 0 0 0 0 0 0 9223372036854775808
        // expect: -9.223372E+18 -9.2233720368547758E+18
        // expect: -1 255 -1 65535 65535 -1 4294967295 18446744073709551615
        // expect: -1 -1
        // expect: -128 128 -32640 32896 32896 -2147450752 2147516544 6442483840
        // expect: 6.44248371E+09 6442483840
        // expect: -1 255 -1 65535 65535 -1 4294967295 9223372036854775807
        // expect: 9.223372E+18 9.2233720368547758E+18
    }
}
