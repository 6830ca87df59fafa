using System;

class Program
{
    static void Main()
    {
        uint u = uint.MaxValue;
        ulong ul = ulong.MaxValue;
        Console.WriteLine("{0} {1} {2}", checked(u / 2 + 1), checked(ul / 2 * 2), checked(u - u));
        // expect: 2147483648 18446744073709551614 0
        try { u = checked(u + 1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { u = checked(1 - u); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { u = checked(u * 2); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { ul = checked(ul + 1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { ul = checked(1 - ul); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
        try { ul = checked(ul * 2); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
    }
}
