using System;

class Program
{
    static void Main()
    {
        foreach (ulong x in new ulong[] { 300, 0x8000000000000401, ulong.MaxValue })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", (sbyte)x, (byte)x, (short)x, (ushort)x, (int)(char)x,
                              (int)x, (uint)x, (long)x);
            Console.WriteLine("{0:R} {1:R}", (float)x, (double)x);
        }
        // expect: 44 44 300 300 300 300 300 300
        // expect: 300 300
        // expect: 1 1 1025 1025 1025 1025 1025 -9223372036854774783
        // expect: 9.223372E+18 9.2233720368547779E+18
        // expect: -1 255 -1 65535 65535 -1 4294967295 -1
        // expect: 1.84467441E+19 1.8446744073709552E+19
    }
}
