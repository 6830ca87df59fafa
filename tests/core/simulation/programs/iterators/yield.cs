using System;
using System.Collections;
using System.Collections.Generic;

class Tree<T> : IEnumerable<T>
{
    public T Value;
    public Tree<T> Left, Right;

    public IEnumerator<T> GetEnumerator()
    {
        if (Left != null) foreach (T item in Left) yield return item;
        yield return Value;
        if (Right != null) foreach (T item in Right) yield return item;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

struct Steps
{
    public int Count;
    public struct Enumerator : IDisposable
    {
        public int Current { get; set; }
        public int End;
        public bool MoveNext() => ++Current <= End;
        public void Dispose() { Console.WriteLine("disposed at " + Current); }
    }
    public Enumerator GetEnumerator() => new Enumerator { End = Count };
    public IEnumerable Loose { get { yield return Count; yield return "two"; } }
}

class Program
{
    static IEnumerable<int> Down(int from) { while (from > 0) yield return from--; }

    static IEnumerable<string> Guarded(bool fail)
    {
        Console.WriteLine("started");
        try
        {
            yield return "a";
            try { yield return "b"; if (fail) throw new Exception("failed"); }
            finally { Console.WriteLine("inner"); }
            yield break;
        }
        finally { Console.WriteLine("outer"); }
    }

    static IEnumerable<Func<int>> Adders(int start)
    {
        foreach (int n in new[] { 1, 2 })
            yield return () => start += n;
    }

    static void Main()
    {
        IEnumerable<int> down = Down(2);
        foreach (int a in down) foreach (int b in down) Console.Write(a * 10 + b + " ");
        Console.WriteLine("done");
        var lazy = Guarded(false);
        Console.WriteLine("made");
        foreach (string s in lazy) Console.WriteLine(s);
        foreach (string s in lazy) if (s == "b") break;
        try { foreach (string s in Guarded(true)) { } } catch (Exception e) { Console.WriteLine(e.Message); }
        var tree = new Tree<string> { Value = "m", Left = new Tree<string> { Value = "a" }, Right = new Tree<string> { Value = "z" } };
        foreach (var s in tree) Console.Write(s);
        foreach (var add in Adders(10)) Console.Write(add());
        foreach (object o in new Steps { Count = 7 }.Loose) Console.Write(o);
        foreach (long n in new Steps { Count = 5 }) if (n == 3) break;
        IEnumerator<int> e2 = Down(1).GetEnumerator();
        Console.WriteLine(e2.MoveNext() + " " + e2.Current + " " + e2.MoveNext() + " " + e2.MoveNext());
    }
}

// expect: 22 21 12 11 done
// expect: made
// expect: started
// expect: a
// expect: b
// expect: inner
// expect: outer
// expect: started
// expect: inner
// expect: outer
// expect: started
// expect: inner
// expect: outer
// expect: failed
// expect: amz11137twodisposed at 3
// expect: True 1 False False
