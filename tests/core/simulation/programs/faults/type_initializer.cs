using System;

class Broken
{
    public static int x = 1 / "".Length;
    static Broken() { }
}

class Program
{
    static void Main()
    {
        Console.WriteLine(Broken.x);
    }
}

// expect exit: 1
// expect error: System.TypeInitializationException
// expect error: The type initializer for 'Broken' threw an exception.
