// What a generic body means is settled once, for T, and not again for each argument.
using System;

interface ICounter { int Count { get; set; } void Step(); }
struct Counter : ICounter { public int Count { get; set; } public void Step() { Count++; } }
class Shared : ICounter { public int Count { get; set; } = 10; public void Step() { Count++; } }

class Holder<T> where T : ICounter, new()
{
    public T Mutable = new T();
    public readonly T Fixed = new T();
    public string Run() { Mutable.Step(); Mutable.Count += 2; Fixed.Step(); return Mutable.Count + " " + Fixed.Count; }
}

class Program
{
    static string Kind(object value) => "object";
    static string Kind(int value) => "int";
    static string KindOf<T>(T value) => Kind(value);
    static bool Same<T>(T a, T b) where T : class => a == b;
    static bool IsNull<T>(T value) => value == null;
    static T Zero<T>() => default(T);
    static T Through<T>(object value) => (T)value;
    static U Recast<T, U>(T value) => (U)(object)value;
    static T Max<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
    static string Test<T>(T value) => (value is int) + " " + (value is IComparable) + " " + (value as string);
    static B Widen<D, B>(D value) where D : B => value;
    static void Swap<T>(ref T a, ref T b) { T kept = a; a = b; b = kept; }
    static string Pick<T>(T value) => "any";
    static string Pick<T>(T[] value) => "array";
    static string Pick(string value) => "string";
    static int Count<T>(params T[] values) => values.Length;

    static void Main()
    {
        Console.WriteLine(KindOf(1) + " " + Kind(1));
        Console.WriteLine(Same("ab", "a" + Zero<string>() + "b"));
        Console.WriteLine(IsNull(0) + " " + IsNull<string>(null) + " " + IsNull<int?>(null) + " " + IsNull<int?>(0));
        Console.WriteLine(Zero<double>() + " " + Zero<bool>() + " " + Zero<Counter>().Count + " " + Zero<int?>().HasValue);
        Console.WriteLine(Through<int>(3) + Recast<string, string>("s") + Recast<int, int?>(4) + Through<int?>(null));
        try { Recast<int, long>(1); } catch (InvalidCastException) { Console.WriteLine("no int is a long"); }
        try { Through<int>(null); } catch (NullReferenceException) { Console.WriteLine("null is no int"); }
        Console.WriteLine(Max(3, 9) + Max("b", "a") + Max(1, 2.5));
        Console.WriteLine(Test(1) + "|" + Test("s") + "|" + Test(new Counter()) + "|" + Test<int?>(2));
        Console.WriteLine(Widen<int, object>(5) + " " + Widen<int, int>(6));
        Console.WriteLine(new Holder<Counter>().Run() + " " + new Holder<Shared>().Run());
        byte x = 1, y = 2;
        Swap(ref x, ref y);
        Console.WriteLine(x + " " + y + " " + Pick(1) + Pick(new int[0]) + Pick("") + Count(1, 2L, 3));
    }
}

// expect: object int
// expect: False
// expect: False True True False
// expect: 0 False 0 False
// expect: 3s4
// expect: no int is a long
// expect: null is no int
// expect: 9b2.5
// expect: True True |False True s|False False |True True 
// expect: 5 6
// expect: 3 0 13 11
// expect: 2 1 anyarraystring3
