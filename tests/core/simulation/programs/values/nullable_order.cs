// Elements of type T? are ordered and matched by T's generic methods, with null first, and are not boxed.
using System;
using System.Collections.Generic;
using System.Linq;

struct Grade : IComparable<Grade>, IEquatable<Grade>
{
    public int Points;

    public int CompareTo(Grade other) => other.Points - Points;
    public bool Equals(Grade other) => Points / 10 == other.Points / 10;
    public override int GetHashCode() => Points / 10;
    public override string ToString() => "G" + Points;
}

struct Unordered { public int Value; }

enum Size { Small = -1, Large = 1 }

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine("[" + string.Join(",", items.Select(item => "" + item)) + "]");

    static void Main()
    {
        var grades = new List<Grade?> { new Grade { Points = 41 }, null, new Grade { Points = 77 }, new Grade { Points = 5 } };
        Show(grades.OrderByDescending(grade => grade));  // expect: [G5,G41,G77,]
        grades.Sort();
        Show(grades);  // expect: [,G77,G41,G5]
        Console.WriteLine(grades.BinarySearch(new Grade { Points = 41 }));  // expect: 2
        Console.WriteLine(Comparer<Grade?>.Default.Compare(null, null));  // expect: 0
        Console.WriteLine(Comparer<Grade?>.Default.Compare(grades[1], null));  // expect: 1
        Console.WriteLine(Comparer<Grade?>.Default.Compare(grades[1], grades[2]));  // expect: -36

        Console.WriteLine(grades.IndexOf(new Grade { Points = 49 }) + " " + grades.IndexOf(null));  // expect: 2 0
        Console.WriteLine(new HashSet<Grade?>(grades).Contains(new Grade { Points = 70 }));  // expect: True

        Size?[] sizes = { Size.Large, null, Size.Small };
        Array.Sort(sizes);
        Show(sizes);  // expect: [,Small,Large]

        try { Array.Sort(new Unordered?[] { new Unordered(), new Unordered() }); }
        catch (InvalidOperationException) { Console.WriteLine("no order"); }  // expect: no order
    }
}
