using System;

class Program
{
    static void Main()
    {
        Console.WriteLine(int.Parse("twelve"));
    }
}

// expect exit: 1
// expect error: System.FormatException
// expect error: Input string was not in a correct format.
