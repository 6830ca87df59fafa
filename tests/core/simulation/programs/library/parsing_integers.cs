using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3}", int.Parse(" -12 "), long.Parse("-9223372036854775808"),
                          ulong.Parse("18446744073709551615"), byte.Parse("+7"));
        // expect: -12 -9223372036854775808 18446744073709551615 7
        foreach (string text in new[] { "2147483647", "2147483648", "", "-", "1.0", "1 2", null })
        {
            int value;
            Console.WriteLine("{0} {1}", int.TryParse(text, out value), value);
        }
        // expect: True 2147483647
        // expect: False 0
        // expect: False 0
        // expect: False 0
        // expect: False 0
        // expect: False 0
        // expect: False 0
        try { Console.WriteLine(byte.Parse("256")); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: OverflowException: Value was either too large or too small for an unsigned byte.
        try { Console.WriteLine(uint.Parse("-1")); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: OverflowException: Value was either too large or too small for a UInt32.
        try { Console.WriteLine(short.Parse("x")); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: FormatException: Input string was not in a correct format.
        try { Console.WriteLine(int.Parse(null)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentNullException: Value cannot be null.
        // expect: Parameter name: s
    }
}
