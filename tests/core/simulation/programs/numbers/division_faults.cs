using System;

class Program
{
    static void Main()
    {
        int zero = 0, minusOne = -1, least = int.MinValue;
        long leastLong = long.MinValue;
        try { Console.WriteLine(1 / zero); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: DivideByZeroException: Attempted to divide by zero.
        try { Console.WriteLine(1 % zero); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: DivideByZeroException: Attempted to divide by zero.
        try { Console.WriteLine(1L / zero); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: DivideByZeroException: Attempted to divide by zero.
        try { Console.WriteLine(1UL % (ulong)zero); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: DivideByZeroException: Attempted to divide by zero.
        try { Console.WriteLine(1U / (uint)zero); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: DivideByZeroException: Attempted to divide by zero.
        try { Console.WriteLine(least / minusOne); }
        catch (ArithmeticException) { Console.WriteLine("int"); }  // expect: int
        try { Console.WriteLine(least % minusOne); }
        catch (ArithmeticException) { Console.WriteLine("int remainder"); }  // expect: int remainder
        try { Console.WriteLine(leastLong / minusOne); }
        catch (ArithmeticException) { Console.WriteLine("long"); }  // expect: long
    }
}
