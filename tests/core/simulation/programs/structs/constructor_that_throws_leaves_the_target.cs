using System;

struct Pair
{
    public int a, b;

    public Pair(int a, int divisor)
    {
        this.a = a;
        b = a / divisor;
    }
}

class Program
{
    static void Main()
    {
        var pairs = new[] { new Pair(6, 2) };
        try { pairs[0] = new Pair(9, 0); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: DivideByZeroException
        Console.WriteLine("{0} {1}", pairs[0].a, pairs[0].b);  // expect: 6 3
    }
}
