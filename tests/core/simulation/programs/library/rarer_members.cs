// Members and corners that the programs in styles do not reach.
using System;
using System.Collections;
using System.Linq;
using System.Numerics;

class Program
{
    static void Main()
    {
        var none = new int?[] { null };
        Console.WriteLine($"{none.Sum()} [{none.Average()}] {new long?[] { 1, null, 4 }.Average()}");
        Console.WriteLine($"{new float?[] { 0.1f, null }.Sum()} {new double?[] { null, 1, 2 }.Average(x => x * 2)}");
        Console.WriteLine(string.Join(" ", new[] { 72, 105 }.Select(Convert.ToChar)) + "ab".Select(Convert.ToInt32).Sum());
        Console.WriteLine(new[] { 1, 2 }.Select(Convert.ToDouble).Sum() / 2 + " " + Convert.ToInt64('a') + " " + Convert.ToDouble(3u));
        Console.WriteLine(string.CompareOrdinal("xab", 1, "abz", 0, 2) + " " + (string.CompareOrdinal("xab", 1, "abz", 0, 9) < 0));

        Complex z = new Complex(3, 4);
        Console.WriteLine($"{z / new Complex(1, 2)} {z / new Complex(2, 1)} {-z * 2 - Complex.One} {z == 3}");
        Console.WriteLine($"{(z * 1e200).Magnitude:G6} {Complex.Zero.Magnitude} {z.Equals(new Complex(3, 4))}");

        Console.WriteLine(new Stack(new[] { 1, 2 }).Pop() + " " + new Queue(new[] { 1, 2 }).Dequeue());
        var nested = new AggregateException(new AggregateException(new FormatException("inner")));
        Console.WriteLine(nested.Message + " " + nested.GetBaseException().Message);
    }
}

// expect: 0 [] 2.5
// expect: 0.1 3
// expect: H i195
// expect: 1.5 97 3
// expect: 0 True
// expect: (2.2, -0.4) (2, 1) (-7, -8) False
// expect: 5E+200 0 True
// expect: 2 1
// expect: One or more errors occurred. (One or more errors occurred. (inner)) inner
