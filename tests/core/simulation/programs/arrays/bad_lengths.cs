using System;

class Program
{
    static void Main()
    {
        int negative = -1;
        try { Console.WriteLine(new int[negative]); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { Console.WriteLine(new int[2, negative]); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        Console.WriteLine(new object[0].Length);  // expect: 0
    }
}
