using System;

class Program
{
    static void Main()
    {
        foreach (byte x in new byte[] { 0, 128, 255 })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", (sbyte)x, (short)x, (ushort)x, (int)(char)x, (int)x,
                              (uint)x, (long)x, (ulong)x);
            Console.WriteLine("{0:R} {1:R}", (float)x, (double)x);
        }
        // expect: 0 0 0 0 0 0 0 0
        // expect: 0 0
        // expect: -128 128 128 128 128 128 128 128
        // expect: 128 128
        // expect: -1 255 255 255 255 255 255 255
        // expect: 255 255
    }
}
