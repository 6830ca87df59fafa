using System;

class Program
{
    static void Main()
    {
        // C# leaves these open. They are what Mono gives on x86-64.
        foreach (double x in new double[] { -1.5, 300.7, 3e9, -3e9, 1e19, double.NaN })
            Console.WriteLine("{0} {1} {2} {3} {4}", (byte)x, (short)x, (int)x, (uint)x, (long)x);
        // expect: 255 -1 -1 4294967295 -1
        // expect: 44 300 300 300 300
        // expect: 0 0 -2147483648 3000000000 3000000000
        // expect: 0 0 -2147483648 1294967296 -3000000000
        // expect: 0 0 -2147483648 0 -9223372036854775808
        // expect: 0 0 -2147483648 0 -9223372036854775808
    }
}
