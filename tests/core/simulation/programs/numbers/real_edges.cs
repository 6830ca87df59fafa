using System;

class Program
{
    static void Main()
    {
        double zero = 0, x = 5.5;
        Console.WriteLine("{0} {1} {2} {3} {4}", 1 / zero, -1 / zero, zero / zero, 1 / -zero, zero == -zero);
        // expect: Infinity -Infinity NaN -Infinity True
        Console.WriteLine("{0} {1} {2} {3} {4}", x % 2, -x % 2, x % zero, x % double.PositiveInfinity,
                          (float)x % 1.25f);  // expect: 1.5 -1.5 NaN 5.5 0.5
        Console.WriteLine("{0} {1} {2}", double.MaxValue * x, double.Epsilon / x, 0.1 + 0.2 == 0.3);
        // expect: Infinity 0 False
    }
}
