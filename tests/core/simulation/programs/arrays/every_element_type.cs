using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3}", new[] { true, false }[0], new sbyte[] { 1, -2 }[1],
                          new byte[] { 1, 254 }[1], new[] { 'a', 'b' }[1]);  // expect: True -2 254 b
        Console.WriteLine("{0} {1} {2} {3}", new short[] { 1, -3 }[1], new ushort[] { 1, 65533 }[1],
                          new[] { 1, -4 }[1], new uint[] { 1, uint.MaxValue }[1]);  // expect: -3 65533 -4 4294967295
        Console.WriteLine("{0} {1} {2} {3}", new[] { 1, long.MinValue }[1], new ulong[] { 1, ulong.MaxValue }[1],
                          new[] { 1, 0.5f }[1], new[] { 1, 0.25 }[1]);
        // expect: -9223372036854775808 18446744073709551615 0.5 0.25
    }
}
