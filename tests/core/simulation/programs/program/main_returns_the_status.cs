using System;

class Program
{
    static int Main(string[] args)
    {
        Console.WriteLine(args.Length);  // expect: 0
        return 3;
    }
}

// expect exit: 3
