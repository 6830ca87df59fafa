using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4}", Math.Max(1, 2L), Math.Min(1u, 2u), Math.Max(1, double.NaN),
                          Math.Min(float.NaN, 1), Math.Max(0.5f, -1));  // expect: 2 1 NaN NaN 0.5
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", Math.Abs(-3), Math.Abs(-2.5), Math.Sign(-7), Math.Sign(0.0),
                          Math.Clamp(15, 0, 10), Math.Clamp(-1.5, 0, 1));  // expect: 3 2.5 -1 0 10 0
        int remainder;
        Console.WriteLine("{0} {1} {2}", Math.DivRem(17, 5, out remainder), remainder, Math.BigMul(int.MaxValue, 4));
        // expect: 3 2 8589934588
        try { Console.WriteLine(Math.Abs(int.MinValue)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: OverflowException: Negating the minimum value of a twos complement number is invalid.
        Console.WriteLine(Math.Clamp(ulong.MaxValue, 1, ulong.MaxValue - 1));  // expect: 18446744073709551614
        try { Console.WriteLine(Math.Clamp(1, 3, 2)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentException: '3' cannot be greater than 2.
    }
}
