using System;

class Program
{
    static void Main()
    {
        int i = int.MaxValue, least = int.MinValue;
        long l = long.MaxValue, leastLong = long.MinValue;
        Console.WriteLine("{0} {1} {2} {3}", checked(i - 1 + 1), checked(least + i), checked(-l),
                          checked(unchecked(i + 1) + 1));  // expect: 2147483647 -1 -9223372036854775807 -2147483647
        try { i = checked(i + 1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { i = checked(least - 1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { i = checked(i * 2); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { i = checked(-least); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { l = checked(l + 1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { l = checked(leastLong - 1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { l = checked(leastLong * -1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { l = checked(-leastLong); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        Console.WriteLine("{0} {1}", i, l);  // expect: 2147483647 9223372036854775807
    }
}
