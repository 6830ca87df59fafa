using System;

class Program
{
    static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static string F(int a, int b = 2, int c = 3) => a + "," + b + "," + c;

    static void Main()
    {
        Console.WriteLine(F(c: 30, a: 10));  // expect: 10,2,30
        Console.WriteLine(F(Say(1), c: Say(2), b: Say(3)));  // expect: 1 2 3 1,3,2
    }
}
