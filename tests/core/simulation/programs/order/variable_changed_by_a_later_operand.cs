using System;

class Program
{
    static int Bump(ref int x) { return ++x; }
    static string Show(int a, int b, int c) { return a + " " + b + " " + c; }

    static void Main()
    {
        int x = 1;
        Console.WriteLine(x + (x = 10) + x);  // expect: 21
        Console.WriteLine(x++ + x++);  // expect: 21
        Console.WriteLine(x + Bump(ref x));  // expect: 25
        x += x += 2;
        Console.WriteLine(x);  // expect: 28
        x = x++;
        Console.WriteLine(Show(x, x = 5, x--));  // expect: 28 5 5
        Console.WriteLine(x < (x = 100));  // expect: True
    }
}
