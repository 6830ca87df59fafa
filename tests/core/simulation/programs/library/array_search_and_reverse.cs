using System;

struct Tag { public string name; }

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2}", Array.IndexOf(new[] { 5, 6, 5 }, 5, 1), Array.IndexOf(new long[] { 1, 2 }, 2),
                          Array.IndexOf(new[] { 'a' }, 'b'));  // expect: 2 1 -1
        Console.WriteLine("{0} {1}", Array.IndexOf(new[] { "a", null, "bb" }, new string('b', 2)),
                          Array.IndexOf(new[] { "a", null }, null));  // expect: 2 1
        char[] letters = "abcde".ToCharArray();
        Array.Reverse(letters);
        Array.Reverse(letters, 1, 2);
        Console.WriteLine(letters);  // expect: ecdba
        Tag[] tags = { new Tag { name = "x" }, new Tag { name = "y" } };
        Array.Reverse(tags);
        Console.WriteLine(tags[0].name + tags[1].name);  // expect: yx
    }
}
