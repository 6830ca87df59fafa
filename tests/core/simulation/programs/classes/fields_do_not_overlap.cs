using System;

class Base { public byte a; public object b; public short c; }
class Derived : Base { public sbyte d; public double e; public char f; public string g; public uint h; }

class Program
{
    static void Main()
    {
        var x = new Derived { h = uint.MaxValue, g = "g", f = 'f', e = -0.5, d = -1, c = -2, b = "b", a = 255 };
        GC.Collect();
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", x.a, x.b, x.c, x.d, x.e, x.f, x.g, x.h);
        // expect: 255 b -2 -1 -0.5 f g 4294967295
    }
}
