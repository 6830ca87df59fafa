using System;
using System.Collections.Generic;

class Box<T> { public T Value; }

class Program
{
    static (int min, int max) Range(int a, int b) => a < b ? (a, b) : (b, a);
    static (string name, long size) Nothing() { return (null, 1); }
    static IEnumerable<(int n, string text)> Numbered() { yield return (1, "one"); yield return (2, "two"); }

    static void Main()
    {
        var range = Range(9, 2);
        Console.WriteLine(range.min + " " + range.Item2 + " " + range + " " + Nothing());
        (long low, double high) wide = range;
        wide.high /= 2;
        Console.WriteLine(wide);
        int a, b;
        (a, b) = (range.min, range.max);
        (a, b) = (b, a + b);
        Console.WriteLine(a + " " + b);
        (a, b) = (3, 4);
        var box = new Box<(int x, int y)> { Value = (a, b) };
        Box<(int, int)> same = box;
        Console.WriteLine(box.Value.y + " " + same.Value.Equals((3, 4)) + " " + ((object)box is Box<(int p, int q)>));
        foreach (var pair in Numbered()) Console.Write(pair.n + pair.text);
        Console.WriteLine(" " + (1, "b").CompareTo((1, "a")) + " " + (1, (2, 3)).GetType());
    }
}

// expect: 2 9 (2, 9) (, 1)
// expect: (2, 4.5)
// expect: 9 11
// expect: 4 True True
// expect: 1one2two 1 System.ValueTuple`2[System.Int32,System.ValueTuple`2[System.Int32,System.Int32]]
