using System;

class Program
{
    static void Main()
    {
        foreach (short x in new short[] { -32768, -129, 32767 })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", (sbyte)x, (byte)x, (ushort)x, (int)(char)x, (int)x,
                              (uint)x, (long)x, (ulong)x);
            Console.WriteLine("{0:R} {1:R}", (float)x, (double)x);
        }
        // expect: 0 0 32768 32768 -32768 4294934528 -32768 18446744073709518848
        // expect: -32768 -32768
        // expect: 127 127 65407 65407 -129 4294967167 -129 18446744073709551487
        // expect: -129 -129
        // expect: -1 255 32767 32767 32767 32767 32767 32767
        // expect: 32767 32767
    }
}
