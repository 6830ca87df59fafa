// What generics, lambdas, local functions and foreach allocate, and above all what they do not.
using System;
using GcLab;

enum Colour { Red, Green }

struct Steps
{
    public int Current { get; private set; }
    public Steps GetEnumerator() => this;
    public bool MoveNext() => ++Current < 5;
}

class Program
{
    static T Max<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
    static Func<int> Plain() => () => 1;
    static Func<int> Capturing(int n) => () => n;

    static int Borrowing(int n)
    {
        void Step() => n++;
        Step();
        return n;
    }

    static bool Allocates(Action work)
    {
        work();
        GC.Collect();
        long before = GC.GetTotalMemory(false);
        int collections = GC.CollectionCount(0);
        work();
        return GC.GetTotalMemory(false) != before || GC.CollectionCount(0) != collections;
    }

    static void Main()
    {
        Console.WriteLine(Allocates(() => Max(1, 2)));  // expect: False
        Console.WriteLine(Allocates(() => Values.AreEqual((1, Colour.Red), (1, Colour.Green))));  // expect: False
        Console.WriteLine(Allocates(() => Values.Compare(1.5, Values.HashOf((2L, 'c')))));  // expect: False
        Console.WriteLine(Allocates(() => { foreach (int step in new Steps()) { } }));  // expect: False
        Console.WriteLine(Allocates(() => Borrowing(1)));  // expect: False
        Console.WriteLine(Allocates(() => Plain()));  // expect: False
        Console.WriteLine(Allocates(() => Capturing(1)));  // expect: True
    }
}
