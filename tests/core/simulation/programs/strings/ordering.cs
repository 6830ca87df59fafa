using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2}", string.CompareOrdinal("a", "B") > 0, string.CompareOrdinal("a", "ab") < 0,
                          string.CompareOrdinal(null, ""));  // expect: True True -1
        Console.WriteLine("{0} {1} {2} {3}", "a".CompareTo("B"), "a".CompareTo("A"), "Ab".CompareTo("ac"),
                          string.Compare("a", "A", true));  // expect: -1 -1 -1 0
        string[] words = { "pear", "Apple", "apple", "a b", "10", "9", "_x", "", null, "Pea", "pe-b" };
        Array.Sort(words);
        Console.WriteLine(string.Join("|", words));  // expect: ||_x|10|9|a b|apple|Apple|Pea|pear|pe-b
    }
}
