using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("abc"[-1 + "".Length]);
    }
}

// expect exit: 1
// expect error: System.IndexOutOfRangeException
// expect error: Index was outside the bounds of the array.
