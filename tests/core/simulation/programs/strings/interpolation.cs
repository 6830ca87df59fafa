using System;

class Program
{
    static void Main()
    {
        int n = 42;
        string none = null;
        Console.WriteLine($"{n} [{n,5}] [{n,-5}] {n:X4} [{n / 8.0,7:F2}] {{{n}}} [{none}]");
        // expect: 42 [   42] [42   ] 002A [   5.25] {42} []
        Console.WriteLine($"{(n > 0 ? "positive" : "negative")} {"abc".Length}{n}");  // expect: positive 342
        Console.WriteLine($@"\{n}");  // expect: \42
        Console.WriteLine($"plain");  // expect: plain
    }
}
