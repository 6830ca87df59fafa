using System;

class Program
{
    static void Main()
    {
        try { Console.WriteLine(new long[400000000].Length); }
        catch (OutOfMemoryException) { Console.WriteLine("caught"); }  // expect: caught
        Console.WriteLine(new long[400000000].Length);
    }
}

// expect exit: 1
// expect error: System.OutOfMemoryException
