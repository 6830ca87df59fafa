using System;

class Registered
{
    static int id = ++Program.made;
}

class Program
{
    public static int made;

    static void Main()
    {
        Console.WriteLine(made);  // expect: 0
        new Registered();
        new Registered();
        Console.WriteLine(made);  // expect: 1
    }
}
