using System;
using System.Text;

class Program
{
    static void Main()
    {
        var text = new StringBuilder("ab");
        Console.WriteLine(text.Equals(new StringBuilder("a").Append('b')));  // expect: True
        Console.WriteLine(text.Equals(new StringBuilder("ac")));  // expect: False
        Console.WriteLine(text.Equals(new StringBuilder("ab", 100)));  // expect: False
        Console.WriteLine(text.Equals((object)new StringBuilder("ab")));  // expect: False
    }
}
