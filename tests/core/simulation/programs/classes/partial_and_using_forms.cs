using System;
using static System.Math;
using Clock = System.TimeSpan;

partial class Halves { public int first = 1; }
partial class Halves { public int Second => first + 1; }

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", new Halves().Second, Max(1, Abs(-4)), Clock.Zero,
                          nameof(Halves.first), sizeof(long), global::System.Math.E);
        // expect: 2 4 00:00:00 first 8 2.71828182845905
    }
}
