using System;

class Program
{
    static void Main()
    {
        for (int n = 1000; ; n = checked(n * 1000))
            Console.WriteLine(n);
        // expect: 1000
        // expect: 1000000
        // expect: 1000000000
    }
}

// expect exit: 1
// expect error: System.OverflowException
// expect error: Arithmetic operation resulted in an overflow.
