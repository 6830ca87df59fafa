using System;

class Program
{
    static void Main()
    {
        string s = "garbage";
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", s.Substring(3), s.Substring(1, 3), s.Substring(7).Length,
                          s.Remove(4), s.Remove(1, 2), s.Insert(3, "--"));  // expect: bage arb 0 garb gbage gar--bage
        Console.WriteLine(s.ToCharArray(2, 3));  // expect: rba
        try { Console.WriteLine(s.Substring(-1)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentOutOfRangeException: StartIndex cannot be less than zero.
        // expect: Parameter name: startIndex
        try { Console.WriteLine(s.Substring(8)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentOutOfRangeException: startIndex cannot be larger than length of string.
        // expect: Parameter name: startIndex
        try { Console.WriteLine(s.Substring(5, 3)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentOutOfRangeException: Index and length must refer to a location within the string.
        // expect: Parameter name: length
    }
}
