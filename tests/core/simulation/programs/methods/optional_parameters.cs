using System;

enum Mode { Slow, Fast }

class Program
{
    static string F(int a, long b = 2, string c = null, Mode d = Mode.Fast) => a + " " + b + " " + (c ?? "-") + " " + d;
    static string G(int a) => "exact";
    static string G(int a, int b = 0) => "defaulted";

    static void Main()
    {
        Console.WriteLine(F(1));  // expect: 1 2 - Fast
        Console.WriteLine(F(1, 5, "c"));  // expect: 1 5 c Fast
        Console.WriteLine(G(1));  // expect: exact
    }
}
