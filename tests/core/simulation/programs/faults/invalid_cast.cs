using System;

class Program
{
    static void Main()
    {
        object text = "text";
        Console.WriteLine((Program)text);
    }
}

// expect exit: 1
// expect error: System.InvalidCastException
// expect error: Specified cast is not valid.
