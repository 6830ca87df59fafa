using System;

struct Loose
{
    public int ignored;
    public override bool Equals(object other) => other is Loose;
    public override int GetHashCode() => 0;
    public override string ToString() => base.ToString() + ignored++;
}

struct Outer { public Loose loose; public object box; }

class Program
{
    static void Main()
    {
        Outer a = new Outer { box = 1 }, b = new Outer { box = 1 };
        b.loose.ignored = 5;
        Console.WriteLine(a.Equals(b));  // expect: True
        Console.WriteLine("{0} {1}", b.loose.ToString(), b.loose.ToString());  // expect: Loose5 Loose6
    }
}
