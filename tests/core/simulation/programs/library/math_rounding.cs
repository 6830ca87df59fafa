using System;

class Program
{
    static void Main()
    {
        foreach (double x in new[] { 0.5, 1.5, 2.5, -2.5, -2.7 })
            Console.WriteLine("{0} {1} {2} {3} {4}", Math.Floor(x), Math.Ceiling(x), Math.Truncate(x), Math.Round(x),
                              Math.Round(x, MidpointRounding.AwayFromZero));
        // expect: 0 1 0 0 1
        // expect: 1 2 1 2 2
        // expect: 2 3 2 2 3
        // expect: -3 -2 -2 -2 -3
        // expect: -3 -2 -2 -3 -3
        Console.WriteLine("{0} {1} {2}", Math.Round(3.14159, 2), Math.Round(0.125, 2),
                          Math.Round(0.125, 2, MidpointRounding.AwayFromZero));  // expect: 3.14 0.12 0.13
    }
}
