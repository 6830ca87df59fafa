// A functional programmer's C#: options, persistent lists, streams and combinators.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Address = System.Tuple<string, int>;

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

public abstract class Either<L, R>
{
    Either() { }

    public sealed class Left : Either<L, R> { public L Value { get; } public Left(L value) => Value = value; }
    public sealed class Right : Either<L, R> { public R Value { get; } public Right(R value) => Value = value; }

    public T Match<T>(Func<L, T> left, Func<R, T> right)
    {
        if (this is Left l) return left(l.Value);
        if (this is Right r) return right(r.Value);
        throw new InvalidOperationException();
    }

    public Either<L, C> SelectMany<B, C>(Func<R, Either<L, B>> bind, Func<R, B, C> project) =>
        Match(e => new Either<L, C>.Left(e),
              a => bind(a).Match<Either<L, C>>(e => new Either<L, C>.Left(e), b => new Either<L, C>.Right(project(a, b))));
}

public sealed class Fifo<T>
{
    public static Fifo<T> Empty { get; } = new Fifo<T>(Seq<T>.Nil, Seq<T>.Nil);
    readonly Seq<T> front, back;

    Fifo(Seq<T> front, Seq<T> back)
    {
        this.front = front.IsEmpty ? back.Aggregate(Seq<T>.Nil, (s, x) => s.Cons(x)) : front;
        this.back = front.IsEmpty ? Seq<T>.Nil : back;
    }

    public Fifo<T> Push(T item) => new Fifo<T>(front, back.Cons(item));
    public T First => front.Head;
    public Fifo<T> Rest => new Fifo<T>(front.Tail, back);
}

public interface IMonoid<T>
{
    T Zero { get; }
    T Plus(T a, T b);
}

public struct Product : IMonoid<long> { public long Zero => 1; public long Plus(long a, long b) => a * b; }
public struct Endo<T> : IMonoid<Func<T, T>>
{
    public Func<T, T> Zero => x => x;
    public Func<T, T> Plus(Func<T, T> f, Func<T, T> g) => f.Then(g);
}

public sealed class Lens<S, A>
{
    public readonly Func<S, A> Get;
    public readonly Func<A, S, S> Set;

    public Lens(Func<S, A> get, Func<A, S, S> set) { Get = get; Set = set; }

    public Func<S, S> Over(Func<A, A> f) => s => Set(f(Get(s)), s);
    public Lens<S, B> Dot<B>(Lens<A, B> inner) => new Lens<S, B>(Get.Then(inner.Get), (b, s) => Set(inner.Set(b, Get(s)), s));
}

public delegate IEnumerable<Tuple<T, string>> Parser<T>(string input);

public static class Parsers
{
    public static Parser<T> Return<T>(T value) => input => new[] { Tuple.Create(value, input) };
    public static Parser<T> Or<T>(this Parser<T> p, Parser<T> q) => input => p(input).Concat(q(input)).Take(1);
    public static Parser<char> Char(Func<char, bool> ok) => input => input.Take(1).Where(ok).Select(c => Tuple.Create(c, input.Substring(1)));
    public static Parser<B> Select<A, B>(this Parser<A> p, Func<A, B> f) => input => p(input).Select(r => Tuple.Create(f(r.Item1), r.Item2));

    public static Parser<C> SelectMany<A, B, C>(this Parser<A> p, Func<A, Parser<B>> next, Func<A, B, C> project) =>
        input => from a in p(input)
                 from b in next(a.Item1)(a.Item2)
                 select Tuple.Create(project(a.Item1, b.Item1), b.Item2);

    public static Parser<Seq<T>> Many<T>(this Parser<T> p) => p.Some().Or(Return(Seq<T>.Nil));
    public static Parser<Seq<T>> Some<T>(this Parser<T> p) => from x in p from xs in p.Many() select xs.Cons(x);

    public static readonly Parser<int> Number =
        from digits in Char(char.IsDigit).Some()
        select digits.Aggregate(0, (n, d) => n * 10 + (int)char.GetNumericValue(d));

    public static readonly Parser<int> Total =
        from first in Number
        from others in (from plus in Char('+'.Equals) from n in Number select n).Many()
        select first + others.Sum();
}

public sealed class Bounce<T>
{
    public Func<Bounce<T>> Next;
    public T Result;

    public T Run()
    {
        var step = this;
        while (step.Next != null) step = step.Next();
        return step.Result;
    }
}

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

    static T Fold<M, T>(IEnumerable<T> items) where M : struct, IMonoid<T> => items.Aggregate(default(M).Zero, default(M).Plus);

    static IEnumerable<T> Unfold<S, T>(S seed, Func<S, (T, S)?> step)
    {
        for (var next = step(seed); next.HasValue; next = step(next.Value.Item2))
            yield return next.Value.Item1;
    }

    static Bounce<long> SumTo(int n, long total) =>
        n == 0 ? new Bounce<long> { Result = total } : new Bounce<long> { Next = () => SumTo(n - 1, total + n) };

    static Either<string, int> Positive(string text) => ParseInt(text).Match(
        n => n > 0 ? (Either<string, int>)new Either<string, int>.Right(n) : new Either<string, int>.Left($"{n} is too small"),
        () => new Either<string, int>.Left($"'{text}' is no number"));

    static void Algebra()
    {
        Func<string, string, string> area = (w, h) =>
            (from x in Positive(w) from y in Positive(h) select x * y).Match(error => error, n => n.ToString());
        Show(new[] { area("3", "4"), area("3", "-1"), area("wide", "0") });

        var queue = "abc".Aggregate(Fifo<char>.Empty, (q, c) => q.Push(c));
        Console.WriteLine((queue.First, queue.Rest.Push('d').First, queue.Rest.Rest.First));

        Console.WriteLine(Fold<Product, long>(Enumerable.Range(1, 15).Select(Convert.ToInt64)));
        Console.WriteLine(Fold<Endo<string>, Func<string, string>>(SeqOf<Func<string, string>>(s => s.Trim(), s => s + s))(" ab "));

        var home = new Lens<Tuple<string, Address>, Address>(p => p.Item2, (h, p) => Tuple.Create(p.Item1, h));
        var number = new Lens<Address, int>(h => h.Item2, (n, h) => Tuple.Create(h.Item1, n));
        Console.WriteLine(home.Dot(number).Over(n => n + 2)(Tuple.Create("owner", new Address("port", 7))));

        Show(new[] { "1+20+300;", "7+", "+" }.SelectMany(text => Parsers.Total(text)));
        Show(Unfold<int, int>(6, n => n == 1 ? default((int, int)?) : (n, n % 2 == 0 ? n / 2 : 3 * n + 1)));
        Console.WriteLine(SumTo(300, 0).Run());
    }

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
        Algebra();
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
// expect: [12; -1 is too small; 'wide' is no number]
// expect: (a, b, c)
// expect: 1307674368000
// expect: abab
// expect: (owner, (port, 9))
// expect: [(321, ;); (7, +)]
// expect: [6; 3; 10; 5; 16; 8; 4; 2]
// expect: 45150
