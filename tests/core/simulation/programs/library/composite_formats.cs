using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{1}{0}{1} [{0,4}] [{0,-4}] [{1,1}] [{2}] [{2,2}]", 7, "ab", null);
        // expect: ab7ab [   7] [7   ] [ab] [] [  ]
        Console.WriteLine("{{{0}}} {0 , 3 :D2} {1:F1} {2:X} {3:F1}", 1, 2.25, 255, "text");
        // expect: {1}  01 2.3 FF text
        Console.WriteLine(string.Format("{0}{1}{2}{3}{4}", 1, 2, 3, 4, 5));  // expect: 12345
        try { Console.WriteLine(string.Format("{1}", 0)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: FormatException: Index (zero based) must be greater than or equal to zero and less than the size of the argument list.
        try { Console.WriteLine(string.Format("{0", 0)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: FormatException: Input string was not in a correct format.
        try { Console.WriteLine(string.Format("}", 0)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: FormatException: Input string was not in a correct format.
        try { Console.WriteLine(string.Format("{0:Q}", 0)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: FormatException: Format specifier was invalid.
    }
}
