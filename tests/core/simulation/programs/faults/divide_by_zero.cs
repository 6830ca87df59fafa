using System;

class Program
{
    static void Main()
    {
        Console.WriteLine(1 / "".Length);
    }
}

// expect exit: 1
// expect error: System.DivideByZeroException
// expect error: Attempted to divide by zero.
