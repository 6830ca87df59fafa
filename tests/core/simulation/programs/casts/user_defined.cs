using System;

struct Metres
{
    public double value;
    public static implicit operator Metres(double value) { return new Metres { value = value }; }
    public static explicit operator int(Metres m) { return (int)m.value; }
}

class Program
{
    static void Main()
    {
        Metres a = 2.75, b = 3;
        Console.WriteLine("{0} {1} {2} {3}", a.value, b.value, (int)a, (long)b);  // expect: 2.75 3 2 3
    }
}
