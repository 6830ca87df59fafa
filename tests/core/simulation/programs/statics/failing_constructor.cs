using System;

class Broken
{
    public static int x;
    static Broken() { throw new InvalidOperationException("no"); }
}

class Program
{
    static void Main()
    {
        for (int attempt = 0; attempt < 2; attempt++)
        {
            try { Console.WriteLine(Broken.x); }
            catch (TypeInitializationException e) { Console.WriteLine(e.Message); }
        }
        // expect: The type initializer for 'Broken' threw an exception.
        // expect: The type initializer for 'Broken' threw an exception.
    }
}
