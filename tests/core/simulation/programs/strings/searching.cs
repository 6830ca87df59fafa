using System;

class Program
{
    static void Main()
    {
        string s = "abracadabra";
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", s.IndexOf('a'), s.IndexOf('a', 1), s.IndexOf('z'),
                          s.IndexOf("bra", 2), s.IndexOf(""), s.IndexOf("abz"));  // expect: 0 3 -1 8 0 -1
        Console.WriteLine("{0} {1} {2} {3}", s.LastIndexOf('b'), s.LastIndexOf('b', 7), s.LastIndexOf("ab"),
                          s.IndexOfAny(new[] { 'd', 'c' }));  // expect: 8 1 7 4
        Console.WriteLine("{0} {1} {2} {3} {4}", s.Contains("cad"), s.Contains('x'), s.StartsWith("abr"),
                          s.EndsWith("bra"), "a".EndsWith(s));  // expect: True False True True False
        try { Console.WriteLine(s.IndexOf('a', 12)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentOutOfRangeException: Index was out of range. Must be non-negative and less than the size of the collection.
        // expect: Parameter name: startIndex
        try { Console.WriteLine(s.Contains(null)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentNullException: Value cannot be null.
        // expect: Parameter name: value
    }
}
