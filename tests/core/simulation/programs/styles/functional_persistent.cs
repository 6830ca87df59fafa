// A functional programmer's C#: options, persistent lists, streams and combinators.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

public struct Option<T>
{
    readonly T value;
    readonly bool some;

    Option(T value) { this.value = value; some = true; }

    public static Option<T> None => default;
    public static implicit operator Option<T>(T value) => value == null ? None : new Option<T>(value);
    public R Match<R>(Func<T, R> some, Func<R> none) => this.some ? some(value) : none();
    public Option<R> Bind<R>(Func<T, Option<R>> f) => Match(f, () => Option<R>.None);
    public Option<R> Map<R>(Func<T, R> f) => Bind<R>(x => f(x));
    public override string ToString() => Match(x => $"Some({x})", () => "None");
}

public sealed class Seq<T> : IEnumerable<T>
{
    public static readonly Seq<T> Nil = new Seq<T>(default(T), null);

    Seq(T head, Seq<T> tail) { Head = head; Tail = tail; }

    public T Head { get; }
    public Seq<T> Tail { get; }
    public bool IsEmpty => ReferenceEquals(this, Nil);
    public Seq<T> Cons(T head) => new Seq<T>(head, this);
    public void Deconstruct(out T head, out Seq<T> tail) { head = Head; tail = Tail; }
    public R FoldRight<R>(R seed, Func<T, R, R> f) => IsEmpty ? seed : f(Head, Tail.FoldRight(seed, f));

    public IEnumerator<T> GetEnumerator()
    {
        for (var rest = this; !rest.IsEmpty; rest = rest.Tail)
            yield return rest.Head;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

public sealed class Tree<T>
{
    readonly Tree<T> left, right;
    readonly T item;

    Tree(Tree<T> left, T item, Tree<T> right) { this.left = left; this.item = item; this.right = right; }

    public static Tree<T> Insert(Tree<T> tree, T item)
    {
        if (tree == null) return new Tree<T>(null, item, null);
        switch (Math.Sign(Comparer<T>.Default.Compare(item, tree.item)))
        {
            case -1: return new Tree<T>(Insert(tree.left, item), tree.item, tree.right);
            case 1: return new Tree<T>(tree.left, tree.item, Insert(tree.right, item));
            default: return tree;
        }
    }

    public static IEnumerable<T> Walk(Tree<T> tree) =>
        tree == null ? Array.Empty<T>() : Walk(tree.left).Append(tree.item).Concat(Walk(tree.right));
}

public sealed class Stream<T>
{
    public readonly T Head;
    readonly Lazy<Stream<T>> tail;

    public Stream(T head, Func<Stream<T>> tail) { Head = head; this.tail = new Lazy<Stream<T>>(tail); }

    public Stream<T> Tail => tail.Value;
    public bool Forced => tail.IsValueCreated;
    public Stream<T> Filter(Predicate<T> keep) => keep(Head) ? new Stream<T>(Head, () => Tail.Filter(keep)) : Tail.Filter(keep);
    public Seq<T> Take(int n) => n == 0 ? Seq<T>.Nil : Tail.Take(n - 1).Cons(Head);
}

public delegate Tuple<T, S> State<S, T>(S state);

public static class Prelude
{
    public static Func<A, C> Then<A, B, C>(this Func<A, B> f, Func<B, C> g) => x => g(f(x));
    public static Func<A, Func<B, C>> Curry<A, B, C>(Func<A, B, C> f) => a => b => f(a, b);
    public static Seq<T> SeqOf<T>(params T[] items) => items.Reverse().Aggregate(Seq<T>.Nil, (rest, x) => rest.Cons(x));

    public static Func<A, R> MemoFix<A, R>(Func<Func<A, R>, A, R> body)
    {
        var known = new Dictionary<A, R>(EqualityComparer<A>.Default);
        Func<A, R> self = null;
        return self = a => known.TryGetValue(a, out var r) ? r : known[a] = body(self, a);
    }

    public static State<S, B> Bind<S, A, B>(this State<S, A> first, Func<A, State<S, B>> next) => state =>
    {
        var step = first(state);
        return next(step.Item1)(step.Item2);
    };

    static Option<int> ParseInt(string text) => int.TryParse(text, out int n) ? n : Option<int>.None;
    static Stream<int> From(int n) => new Stream<int>(n, () => From(n + 1));
    static Stream<int> Sieve(Stream<int> s) => new Stream<int>(s.Head, () => Sieve(s.Tail.Filter(n => n % s.Head > 0)));
    static State<int, string> Label(string name) => n => Tuple.Create(name + n, n + 1);
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine("[" + string.Join("; ", items) + "]");

    static void Main()
    {
        Show(new[] { "12", "x", "0" }.Select(s => ParseInt(s).Bind(n => n == 0 ? Option<double>.None : 3.0 / n).Map(d => d * 100)));

        var numbers = SeqOf(5, 3, 8, 3, 1);
        numbers.Deconstruct(out var head, out var tail);
        Console.WriteLine((head, tail.FoldRight("nil", (x, rest) => $"({x} . {rest})")));

        var before = numbers.Aggregate((Tree<int>)null, Tree<int>.Insert);
        var after = Tree<int>.Insert(before, 4);
        Show(Tree<int>.Walk(before));
        Show(Tree<int>.Walk(after));

        var primes = Sieve(From(2));
        Console.WriteLine(primes.Forced);
        Show(primes.Take(6));

        var paths = MemoFix<Tuple<int, int>, ulong>((self, at) => at.Item1 * at.Item2 == 0
            ? 1
            : self(Tuple.Create(at.Item1 - 1, at.Item2)) + self(Tuple.Create(at.Item1, at.Item2 - 1)));
        Console.WriteLine(paths(Tuple.Create(5, 4)));

        var describe = Curry<int, int, int>(Math.Max)(10).Then(n => n * 1.5).Then(Convert.ToString);
        Show(numbers.Select(n => n * 2).Select(describe));
        Console.WriteLine(Label("a").Bind(a => Label(a + "b")).Bind(Label)(7));
    }
}

// expect: [Some(25); None; None]
// expect: (5, (3 . (8 . (3 . (1 . nil)))))
// expect: [1; 3; 5; 8]
// expect: [1; 3; 4; 5; 8]
// expect: False
// expect: [2; 3; 5; 7; 11; 13]
// expect: 126
// expect: [15; 15; 24; 15; 15]
// expect: (a7b89, 10)
