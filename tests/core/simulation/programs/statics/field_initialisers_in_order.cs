using System;

class Config
{
    public static int a = b + 1;
    public static int b = 10;
    public static readonly int c = a + b;
}

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2}", Config.a, Config.b, Config.c);  // expect: 1 10 11
    }
}
