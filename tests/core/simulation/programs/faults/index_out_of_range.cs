using System;

class Program
{
    static void Main()
    {
        var numbers = new int[2];
        for (int i = 0; ; i++)
            Console.WriteLine(numbers[i]);
        // expect: 0
        // expect: 0
    }
}

// expect exit: 1
// expect error: System.IndexOutOfRangeException
// expect error: Index was outside the bounds of the array.
