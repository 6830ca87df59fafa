// What every generated program shares: ways to show values, to make garbage and to stop.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Text;

interface IParts { object[] Parts(); }

abstract class Node : IParts
{
    public static int Count;
    public readonly int Serial = ++Count;
    public bool Seen;
    public abstract object[] Parts();
    public override string ToString() => "#" + Serial;
}

class Cell<T>
{
    public T Item;
    public Cell(T item) { Item = item; }
    public T Swap(T next) { T old = Item; Item = next; return old; }
    public override string ToString() => "cell " + Prelude.Text(Item);
}

struct Pair<T, U> : IParts
{
    public T First;
    public U Second { get; set; }
    public Pair(T first, U second) { First = first; Second = second; }
    public T Swap(T next) { T old = First; First = next; return old; }
    public object[] Parts() => new object[] { First, Second };
    public override string ToString() => Prelude.Text(this);
}

class Fault : Exception
{
    public readonly int Code;
    public Fault(int code) : base("fault " + code) { Code = code; }
}

class WorseFault : Fault { public WorseFault(int code) : base(code) { } }

class Guard : IDisposable
{
    readonly int tag;
    public Guard(int tag) { this.tag = tag; }
    public void Dispose() { Prelude.Log(tag, "disposed"); }
}

struct ValueGuard : IDisposable
{
    public int Tag;
    void IDisposable.Dispose() { Prelude.Log(Tag++, "disposed"); }
}

static class Prelude
{
    static int fuel;
    public static byte[] Litter;

    // Every method, lambda and loop asks, so every program ends.
    public static bool Spent() => --fuel < 0;
    public static void Refuel() { fuel = 20; }

    public static void Run(int seed, Action program)
    {
        Console.WriteLine("== " + seed);
        Node.Count = 0;
        Refuel();
        try { program(); } catch (Exception e) { Log(0, e); }
    }

    public static void Log(int tag, object value)
    {
        Litter = new byte[tag * 97 % 7000];
        Console.WriteLine(tag + ": " + Text(value));
    }

    // Shows when an operand is evaluated, and may collect while the earlier ones wait.
    public static T Say<T>(int tag, T value) { Log(tag, value); return value; }
    public static T Id<T>(T value) => value;
    public static T Exchange<T>(ref T place, T next) { T old = place; Log(0, old); place = next; return old; }
    public static string Clip(string text) => text == null || text.Length <= 24 ? text : text.Substring(text.Length - 24);
    // C# does not say what an unchecked cast makes of a real that is out of range.
    public static double Small(double x) => x > -1e9 && x < 1e9 ? Math.Abs(x) % 127 : 1;
    public static string Typed(object value) => value == null ? "null" : value.GetType().Name + " " + Text(value);

    public static string Text(object value)
    {
        if (value == null) return "null";
        if (value is string || value is Node) return value.ToString();
        if (value is char) return "'" + (int)(char)value;
        if (value is double) return ((double)value).ToString("G17");
        if (value is float) return ((float)value).ToString("G9");
        if (value is Delegate) return "delegate";
        if (value is Fault) return ((Fault)value).Message;
        if (value is Exception) return value.GetType().Name;
        var items = value is IParts ? ((IParts)value).Parts() : value as IEnumerable;
        if (items == null) return value.ToString();
        var text = new StringBuilder("[");
        foreach (object item in items) text.Append(Text(item)).Append(' ');
        return text.Append(']').ToString();
    }

    // Of all that the roots reach.
    public static uint Checksum(params object[] roots)
    {
        var found = new List<object>(roots);
        uint sum = 0;
        for (int i = 0; i < found.Count; i++)
        {
            object value = found[i];
            var node = value as Node;
            if (node != null)
            {
                sum = sum * 31 + (uint)node.Serial;
                if (node.Seen) continue;
                node.Seen = true;
            }
            if (value is IParts) found.AddRange(((IParts)value).Parts());
            else if (value is IEnumerable && !(value is string)) foreach (object item in (IEnumerable)value) found.Add(item);
            else foreach (char c in Text(value)) sum = sum * 31 + c;
        }
        return sum;
    }
}
