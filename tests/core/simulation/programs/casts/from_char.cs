using System;

class Program
{
    static void Main()
    {
        foreach (char x in new char[] { 'A', '\u8000', '\uffff' })
        {
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", (sbyte)x, (byte)x, (short)x, (ushort)x, (int)x,
                              (uint)x, (long)x, (ulong)x);
            Console.WriteLine("{0:R} {1:R}", (float)x, (double)x);
        }
        // expect: 65 65 65 65 65 65 65 65
        // expect: 65 65
        // expect: 0 0 -32768 32768 32768 32768 32768 32768
        // expect: 32768 32768
        // expect: -1 255 -1 65535 65535 65535 65535 65535
        // expect: 65535 65535
    }
}
