using System;

class Program
{
    static void Main()
    {
        foreach (uint x in new uint[] { 200, 0x80000000, uint.MaxValue })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", (sbyte)x, (byte)x, (short)x, (ushort)x, (int)(char)x,
                              (int)x, (long)x, (ulong)x);
            Console.WriteLine("{0:R} {1:R}", (float)x, (double)x);
        }
        // expect: -56 200 200 200 200 200 200 200
        // expect: 200 200
        // expect: 0 0 0 0 0 -2147483648 2147483648 2147483648
        // expect: 2.14748365E+09 2147483648
        // expect: -1 255 -1 65535 65535 -1 4294967295 4294967295
        // expect: 4.2949673E+09 4294967295
    }
}
