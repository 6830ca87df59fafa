using System;

class Program
{
    static void Set(ref sbyte a, ref ushort b, ref float c, ref uint d) { a = -2; b--; c /= 4; d--; }
    static void Negate(ref short s) { s = (short)-s; }

    static void Main()
    {
        sbyte a = 5;
        ushort b = 0;
        float c = 1;
        uint d = 0;
        Set(ref a, ref b, ref c, ref d);
        Console.WriteLine("{0} {1} {2} {3} {4}", a + 0, b + 0, c, d + 0L, a < 0);
        // expect: -2 65535 0.25 4294967295 True
        short[] row = { 1, 2, 3 };
        short local = -7;
        Negate(ref row[1]);
        Negate(ref local);
        Console.WriteLine("{0} {1}", string.Join(",", row), local + 0L);  // expect: 1,-2,3 7
    }
}
