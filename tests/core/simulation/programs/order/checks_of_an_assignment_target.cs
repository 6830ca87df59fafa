using System;

struct Inner { public int a; }
class Holder { public Inner inner; }

class Late
{
    public static int Value, Seen;
    static Late() { Seen = Program.n; }
}

class Program
{
    public static int n;

    static void Main()
    {
        Late.Value = ++n;
        Console.WriteLine(Late.Seen);  // expect: 1

        var grid = new int[1, 1];
        try { grid[1, 1] = ++n; } catch (IndexOutOfRangeException) {}
        Console.WriteLine(n);  // expect: 2

        Holder nobody = null;
        try { nobody.inner.a = ++n; } catch (NullReferenceException) {}
        Console.WriteLine(n);  // expect: 2
    }
}
