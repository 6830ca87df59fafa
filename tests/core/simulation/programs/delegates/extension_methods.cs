using System;
using System.Collections.Generic;
using System.Linq;

class Box
{
    public string Show() => "own";
}

static class Extensions
{
    public static int Twice(this List<int> list) => 2 * list.Count;
    public static string Show(this Box box, int number) => "extension " + number;
    public static string Text(this object value) => value == null ? "nothing" : value.ToString();
    public static string Pair<T, U>(this T[] array, U other) => array[0] + " " + other;
    public static bool TryFirst<T>(this List<T> list, out T first) { first = list[0]; return true; }
    public static Func<string> TextOf<T>(T value) where T : class => value.Text;
}

class Program
{
    delegate bool Getter(out int value);

    static void Main()
    {
        var list = new List<int> { 3, 4 };
        Func<int> twice = list.Twice, sum = list.Sum;
        list.Add(5);
        Console.WriteLine(twice() + " " + sum());  // expect: 6 12
        Console.WriteLine(twice.Target == list && twice == new Func<int>(list.Twice));  // expect: True

        // The receiver is read once, and the delegate keeps it alive.
        Getter getter = list.TryFirst;
        list = null;
        GC.Collect();
        Console.WriteLine(getter(out int first) + " " + first);  // expect: True 3

        int[] odd = { 1, 3 };
        Console.WriteLine(string.Join(",", new[] { 1, 2, 3 }.Where(odd.Contains)));  // expect: 1,3
        Console.WriteLine(new[] { 'a' }.Select(odd.Pair).First());  // expect: 1 a
        Func<string, string> pair = odd.Pair<int, object>;
        Console.WriteLine(pair("b"));  // expect: 1 b

        // The type's own method comes first, if it fits.
        Func<string> own = new Box().Show;
        Func<int, string> extension = new Box().Show;
        Console.WriteLine(own() + ", " + extension(1));  // expect: own, extension 1

        Console.WriteLine(Extensions.TextOf("generic")());  // expect: generic
        Func<string> ofNull = list.Text;
        Console.WriteLine(ofNull());  // expect: nothing
    }
}
