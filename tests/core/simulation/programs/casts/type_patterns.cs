using System;

struct Point { public int x; }

class Program
{
    static void Main()
    {
        foreach (object o in new object[] { 1, "two", new Point { x = 3 }, 4L, null })
        {
            if (o is int n)
                Console.WriteLine(n + 1);
            else if (o is string s && s.Length == 3)
                Console.WriteLine(s);
            else if (o is Point p)
                Console.WriteLine(p.x);
            else
                Console.WriteLine("other");
        }
        // expect: 2
        // expect: two
        // expect: 3
        // expect: other
        // expect: other
    }
}
