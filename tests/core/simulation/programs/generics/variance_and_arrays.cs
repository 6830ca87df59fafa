using System;
using System.Collections;
using System.Collections.Generic;

interface ISink<in T> { void Take(T value); }
class Printer : ISink<object> { public void Take(object value) { Console.WriteLine("took " + value); } }

static class Sequences
{
    public static IEnumerable<R> Map<T, R>(this IEnumerable<T> items, Func<T, R> map) { foreach (T item in items) yield return map(item); }
    public static A Fold<T, A>(this IEnumerable<T> items, A seed, Func<A, T, A> step) { foreach (T item in items) seed = step(seed, item); return seed; }
    public static string Text<T>(this IEnumerable<T> items) => items.Fold("", (text, item) => text + item + ";");
    public static int Total<T>(this IEnumerable<T> items, Func<T, int> of) => items.Map(of).Fold(0, (a, b) => a + b);
    public static double Total<T>(this IEnumerable<T> items, Func<T, double> of) => -items.Map(of).Fold(0.0, (a, b) => a + b);
}

class Program
{
    static void Main()
    {
        string[] words = { "a", "bb", "ccc" };
        IEnumerable<object> objects = words.Map(word => word + "!");
        Console.WriteLine(objects.Text() + "hey".Map(char.ToUpper).Text() + words.Map<string, long>(word => word.Length).Text());
        Console.WriteLine(words.Total(word => word.Length) + " " + words.Total(word => word.Length / 2.0));
        ISink<string> sink = new Printer();
        sink.Take("it");
        Func<string> make = () => "made";
        Func<object> makeAny = make;
        Console.WriteLine(makeAny());
        IList<int> list = new[] { 1, 2, 3 };
        list[1] = 5;
        Console.WriteLine(list.Count + " " + list.IndexOf(5) + " " + list.Contains(4) + " " + list.Text());
        try { list.Add(1); } catch (NotSupportedException e) { Console.WriteLine(e.Message); }
        IList<object> wide = words;
        try { wide[0] = 1; } catch (ArrayTypeMismatchException) { Console.WriteLine("still strings"); }
        object numbers = list;
        Console.WriteLine((numbers is IEnumerable<int>) + " " + (numbers is IEnumerable<object>) + " " + (objects is IEnumerable<string>));
        foreach (int cell in (IEnumerable)new[,] { { 1, 2 }, { 3, 4 } })
            Console.Write(cell);
        Console.WriteLine();
    }
}

// expect: a!;bb!;ccc!;H;E;Y;1;2;3;
// expect: 6 -3
// expect: took it
// expect: made
// expect: 3 1 False 1;5;3;
// expect: Collection is of a fixed size
// expect: still strings
// expect: True False True
// expect: 1234
