using System;

class Program
{
    static void Main()
    {
        try
        {
            Console.WriteLine("leaving");  // expect: leaving
            Environment.Exit(4);
        }
        finally { Console.WriteLine("never"); }
    }
}

// expect exit: 4
