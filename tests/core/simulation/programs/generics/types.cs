using System;
using System.Collections.Generic;

struct Pair<A, B>
{
    public A First;
    public B Second;
    public Pair(A first, B second) { First = first; Second = second; }
    public Pair<B, A> Swapped() => new Pair<B, A>(Second, First);
    public override string ToString() => "<" + First + ", " + Second + ">";
}

class Chain<T>
{
    public static int Made;
    static Chain() { Console.WriteLine("initialising for " + typeof(T).Name); }

    public class Link { public T Value; public Link Next; }
    public enum End { Head, Tail }
    public struct Tagged<U> { public T Value; public U Tag; }

    public Link Head;
    public Chain() { Made++; }
    public void Push(T value = default(T)) { Head = new Link { Value = value, Next = Head }; }
    public Tagged<U> Tag<U>(U tag) => new Tagged<U> { Value = Head.Value, Tag = tag };
    public Chain<T[]> Wrapped() { var outer = new Chain<T[]>(); outer.Push(new[] { Head.Value }); return outer; }
}

class Names : Chain<string> { public Link Second => Head.Next; }

abstract class Visitor { public abstract R Visit<T, R>(T value, R seed) where T : IComparable<T>; }
class Printer : Visitor
{
    public override Y Visit<X, Y>(X value, Y seed) { Console.WriteLine(value + " " + value.CompareTo(value)); return seed; }
}

class Program
{
    static void Main()
    {
        var pair = new Pair<int, string>(1, "one");
        Console.WriteLine(pair.Swapped());
        var numbers = new Chain<int>();
        numbers.Push();
        numbers.Push(4);
        new Chain<int>();
        var names = new Names();
        names.Push("a");
        names.Push("b");
        Console.WriteLine(Chain<int>.Made + " " + Chain<string>.Made + " " + names.Second.Value);
        Chain<int>.Link link = numbers.Head;
        Chain<int>.Tagged<char> tagged = numbers.Tag('x');
        Console.WriteLine(link.Next.Value + " " + tagged.Value + tagged.Tag + Chain<long>.End.Tail);
        Console.WriteLine(numbers.Wrapped().Head.Value[0]);
        var pairs = new Chain<Pair<string, Pair<byte, string>>>();
        pairs.Push(new Pair<string, Pair<byte, string>>("p" + 1, new Pair<byte, string>(2, "q" + 3)));
        GC.Collect();
        Console.WriteLine(pairs.Head.Value);
        Console.WriteLine(pairs);
        Console.WriteLine(link);
        Console.WriteLine(pairs.GetType().Name + " " + new Pair<int[], int>[0].GetType().Name);
        Visitor visitor = new Printer();
        Console.WriteLine(visitor.Visit(2.5, "seed") + visitor.Visit("s", 7));
        object boxed = pair;
        Console.WriteLine((boxed is Pair<int, string>) + " " + (boxed is Pair<long, string>) + " " + boxed.Equals(pair));
    }
}

// expect: <one, 1>
// expect: initialising for Int32
// expect: initialising for String
// expect: 2 1 a
// expect: 0 4xTail
// expect: initialising for Int32[]
// expect: 4
// expect: initialising for Pair`2
// expect: <p1, <2, q3>>
// expect: Chain`1[Pair`2[System.String,Pair`2[System.Byte,System.String]]]
// expect: Chain`1+Link[System.Int32]
// expect: Chain`1 Pair`2[]
// expect: 2.5 0
// expect: s 0
// expect: seed7
// expect: True False True
