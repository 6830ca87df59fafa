using System;

class Program
{
    static string Mix(byte a, double b, string c, long d, float e, char f, bool g, object h, short i, ulong j) =>
        a + " " + b + " " + c + " " + d + " " + e + " " + f + " " + g + " " + h + " " + i + " " + j;
    static int Add(int a, int b) => a + b;

    static void Main()
    {
        Console.WriteLine(Mix(1, 2.5, "three", -4, 5.5f, '6', true, 8, -9, 10));
        // expect: 1 2.5 three -4 5.5 6 True 8 -9 10
        Console.WriteLine(Add(Add(1, 2), Add(Add(3, 4), 5)));  // expect: 15
    }
}
