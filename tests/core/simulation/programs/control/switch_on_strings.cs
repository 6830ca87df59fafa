using System;

class Program
{
    static int Code(string word)
    {
        switch (word)
        {
            case "one": return 1;
            case "": return 0;
            case null: return -1;
            default: return 99;
        }
    }

    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4}", Code("one"), Code(new string(new[] { 'o', 'n', 'e' })), Code(""),
                          Code(null), Code("One"));  // expect: 1 1 0 -1 99
    }
}
