using System;

class Noisy
{
    public override string ToString()
    {
        Console.WriteLine("inner {0}", 1);
        try { return string.Format("dropped {0} {1}", 2); }
        catch (FormatException) { return string.Format("<{0,3}>", 3); }
    }
}

class Temperature : IFormattable
{
    public string ToString(string format, IFormatProvider provider) => "20" + (format ?? "?");
}

class Program
{
    static void Main()
    {
        Console.WriteLine("outer [{0,7}]", new Noisy());
        // expect: inner 1
        // expect: outer [  <  3>]
        Console.WriteLine("{0:C} {0}", new Temperature());  // expect: 20C 20?
    }
}
