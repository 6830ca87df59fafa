using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("[{0}] [{1}] [{2}] [{3}]", " \t a b \n".Trim(), " a ".TrimStart(), " a ".TrimEnd(),
                          "xyaxy".Trim('x', 'y'));  // expect: [a b] [a ] [ a] [a]
        Console.WriteLine("[{0}] [{1}] [{2}]", "7".PadLeft(3, '0'), "7".PadRight(3), "  ".Trim());
        // expect: [007] [7  ] []
        Console.WriteLine("{0} {1} {2}", "banana".Replace('a', 'o'), "aaa".Replace("aa", "b"),
                          "a-b".Replace("-", null));  // expect: bonono ba ab
        Console.WriteLine("{0} {1}", "Straße é1".ToUpper(), "ÉCOLE Ω".ToLower());  // expect: STRAßE É1 école ω
        Console.WriteLine("{0} {1} {2}", string.IsNullOrEmpty(string.Empty), string.IsNullOrWhiteSpace(" \t"),
                          string.IsNullOrEmpty(" "));  // expect: True True False
    }
}
