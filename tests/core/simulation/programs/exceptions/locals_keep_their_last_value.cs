using System;

class Program
{
    static void Main()
    {
        int step = 0, zero = 0;
        try
        {
            step = 1;
            step = 2 + 1 / zero;
            step = 3;
        }
        catch (DivideByZeroException) { Console.WriteLine(step); }  // expect: 1
    }
}
