using System;

class Program
{
    static void Main()
    {
        try { throw new NotSupportedException("nobody catches this"); }
        finally { Console.WriteLine("finally"); }  // expect: finally
    }
}

// expect exit: 1
// expect error: System.NotSupportedException
// expect error: nobody catches this
