using System;

class Program
{
    static void Main()
    {
        string s = new string('a', 3);
        Console.WriteLine("{0} {1} {2}", ReferenceEquals(s, s.Substring(0)), ReferenceEquals(s, s.Trim()),
                          ReferenceEquals(s, s + ""));  // expect: True True True
        Console.WriteLine("{0} {1} {2}", ReferenceEquals(s, s.Replace("b", "c")), ReferenceEquals(s, s.PadLeft(2)),
                          ReferenceEquals(s, s.ToString()));  // expect: True True True
    }
}
