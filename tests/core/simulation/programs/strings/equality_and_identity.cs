using System;

class Program
{
    static void Main()
    {
        string literal = "aa", built = new string('a', 2), none = null;
        Console.WriteLine("{0} {1} {2} {3}", literal == built, (object)literal == (object)built,
                          (object)literal == (object)"aa", literal != none);  // expect: True False True True
        Console.WriteLine("{0} {1} {2} {3}", literal.Equals((object)built), literal.Equals(none),
                          string.Equals(none, null), literal == "ab");  // expect: True False True False
        Console.WriteLine("{0} {1}", literal.GetHashCode() == built.GetHashCode(),
                          literal.Equals("AA", StringComparison.OrdinalIgnoreCase));  // expect: True True
    }
}
