using System;

struct Pair { public int a, b; }

class Program
{
    static int Number()
    {
        int n = 1;
        try { try { return n; } finally { n = 2; Console.Write("inner "); } }
        finally { Console.Write("outer " + n + " "); }
    }

    static Pair Struct()
    {
        Pair pair = new Pair { b = 3 };
        try { return pair; }
        finally { pair.b = 4; }
    }

    static void Main()
    {
        Console.WriteLine(Number());  // expect: inner outer 2 1
        Console.WriteLine(Struct().b);  // expect: 3
    }
}
