using System;

class Program
{
    static void Main()
    {
        foreach (int x in new int[] { int.MinValue, -1, 16777217, int.MaxValue })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", (sbyte)x, (byte)x, (short)x, (ushort)x, (int)(char)x,
                              (uint)x, (long)x, (ulong)x);
            Console.WriteLine("{0:R} {1:R}", (float)x, (double)x);
        }
        // expect: 0 0 0 0 0 2147483648 -2147483648 18446744071562067968
        // expect: -2.14748365E+09 -2147483648
        // expect: -1 255 -1 65535 65535 4294967295 -1 18446744073709551615
        // expect: -1 -1
        // expect: 1 1 1 1 1 16777217 16777217 16777217
        // expect: 16777216 16777217
        // expect: -1 255 -1 65535 65535 2147483647 2147483647 2147483647
        // expect: 2.14748365E+09 2147483647
    }
}
