using System;

class Broken
{
    public static int x;
    static Broken() { throw new InvalidOperationException("not today"); }
}

class Program
{
    static void Main()
    {
        try { Console.WriteLine(Broken.x); }
        catch (Exception) { Console.WriteLine("Only Mono gets here."); }
    }
}

// expect exit: 1
// expect error: System.TypeInitializationException
// expect error: System.InvalidOperationException: not today
