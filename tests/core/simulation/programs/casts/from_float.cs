using System;

class Program
{
    static void Main()
    {
        foreach (float x in new float[] { 0.99f, 1.5f, 127.9f })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7} {8}", (sbyte)x, (byte)x, (short)x, (ushort)x,
                              (int)(char)x, (int)x, (uint)x, (long)x, (ulong)x);
            Console.WriteLine("{0:R}", (double)x);
        }
        // expect: 0 0 0 0 0 0 0 0 0
        // expect: 0.99000000953674316
        // expect: 1 1 1 1 1 1 1 1 1
        // expect: 1.5
        // expect: 127 127 127 127 127 127 127 127 127
        // expect: 127.90000152587891
    }
}
