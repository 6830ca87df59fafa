using System;

static class Extensions
{
    public static int Squared(this int n) => n * n;
    public static string Or(this string text, string otherwise) => text ?? otherwise;
    public static string Kind(this object value) => value.GetType().Name;
}

class Program
{
    static void Main()
    {
        string none = null;
        Console.WriteLine("{0} {1} {2}", 3.Squared().Squared(), none.Or("default"), 1.5.Kind());
        // expect: 81 default Double
    }
}
