// Somebody who never writes a loop that LINQ could write.
using System;
using System.Collections.Generic;
using System.Linq;
using static System.Console;

class Book
{
    public string Title { get; set; }
    public int Shelf { get; set; }
    public int Year { get; set; }
    public double Price { get; set; }
    public string[] Tags { get; set; }
    public override string ToString() => Title;
}

static class Extensions
{
    public static void Dump<T>(this IEnumerable<T> items, string label) =>
        WriteLine($"{label}: {string.Join(", ", items)}");

    public static IEnumerable<IReadOnlyList<T>> Batch<T>(this IEnumerable<T> items, int size) =>
        items.Select((item, index) => new { item, index })
             .GroupBy(pair => pair.index / size, pair => pair.item)
             .Select(group => (IReadOnlyList<T>)group.ToArray());

    public static IEnumerable<TState> Scan<T, TState>(this IEnumerable<T> items, TState state, Func<TState, T, TState> step)
    {
        foreach (var item in items)
            yield return state = step(state, item);
    }

    public static IEnumerable<IEnumerable<T>> Permutations<T>(this IEnumerable<T> items) =>
        items.Any()
            ? items.SelectMany((_, i) => items.Where((x, j) => j != i).Permutations(),
                               (head, tail) => tail.Prepend(head))
            : new[] { Enumerable.Empty<T>() };
}

static class Program
{
    static readonly List<Book> Books = new List<Book>
    {
        new Book { Title = "Tides", Shelf = 1, Year = 1998, Price = 12.5, Tags = new[] { "sea", "science" } },
        new Book { Title = "Ash", Shelf = 2, Year = 2004, Price = 8, Tags = new[] { "fiction" } },
        new Book { Title = "Knots", Shelf = 1, Year = 2004, Price = 21.25, Tags = new[] { "sea", "craft" } },
        new Book { Title = "orbits", Shelf = 3, Year = 2015, Price = 30, Tags = new[] { "science" } },
        new Book { Title = "Salt", Shelf = 2, Year = 1991, Price = 8, Tags = new[] { "fiction", "sea" } },
    };

    static readonly (int Id, string Room)[] Shelves = { (1, "hall"), (2, "study"), (4, "attic") };

    static IEnumerable<long> Fibonacci()
    {
        for (long a = 0, b = 1; ; (a, b) = (b, a + b))
            yield return a;
    }

    static void Methods()
    {
        Books.OrderBy(b => b.Price).ThenByDescending(b => b.Title).Dump("by price");
        Books.SelectMany(b => b.Tags).Distinct().OrderBy(t => t.Length).ThenBy(t => t).Dump("tags");
        Books.GroupBy(b => b.Year / 10 * 10)
             .Select(g => new { Decade = g.Key, Count = g.Count(), Mean = g.Average(b => b.Price) })
             .OrderByDescending(x => x.Count)
             .Dump("decades");
        var byTag = Books.SelectMany(b => b.Tags, (book, tag) => new { book, tag }).ToLookup(x => x.tag, x => x.book);
        byTag["sea"].Except(byTag["fiction"]).Union(byTag["science"]).Dump("sets");
        byTag["poetry"].Select(b => b.Title).DefaultIfEmpty("none").Dump("poetry");
        Books.ToDictionary(b => b.Title, b => b.Year).Where(p => p.Value > 2000).Dump("recent");
        WriteLine(Books.FirstOrDefault(b => b.Price > 100)?.Title ?? "nothing so dear");
        WriteLine($"{Books.Min(b => b.Year)}-{Books.Max(b => b.Year)} {Books.Sum(b => b.Price):0.00}");
        WriteLine(Books.Single(b => b.Shelf == 3) == Books.Last(b => b.Year > 2000) && Books.All(b => b.Tags.Any()));
        WriteLine(Books.Aggregate((best, next) => next.Price > best.Price ? next : best));
    }

    static void Queries()
    {
        (from book in Books
         join shelf in Shelves on book.Shelf equals shelf.Id
         let age = 2020 - book.Year
         where age > 10
         orderby shelf.Room descending, age
         select $"{book}@{shelf.Room}").Dump("placed");

        (from shelf in Shelves
         join book in Books on shelf.Id equals book.Shelf into held
         select shelf.Room + "=" + held.Count()).Dump("held");

        (from book in Books
         from tag in book.Tags
         group book.Price by tag into prices
         where prices.Count() > 1
         select (prices.Key, prices.Max())).Dump("dearest");
    }

    static void Numbers()
    {
        Fibonacci().SkipWhile(n => n < 5).TakeWhile(n => n < 200).Where(n => n % 2 == 1).Dump("odd");
        Enumerable.Range(2, 18).Where(n => Enumerable.Range(2, n - 2).All(d => n % d != 0)).Dump("primes");
        Enumerable.Range(1, 7).Batch(3).Select(batch => batch.Sum()).Dump("batches");
        Enumerable.Repeat(2, 5).Scan(1, (product, n) => product * n).Reverse().Skip(1).Dump("powers");
        "abc".Zip(Fibonacci().Skip(3), (c, n) => new string(c, (int)n)).Dump("zipped");
        "xyz".Permutations().Select(p => string.Concat(p)).Dump("orders");
        new object[] { 1, "two", 3.0, 4, null }.OfType<int>().Concat(new[] { 9 }).Append(0).Dump("ints");

        var calls = 0;
        var lazy = Enumerable.Range(0, 4).Select(n => { calls++; return n * n; });
        WriteLine($"{calls} {lazy.Sum()} {calls} {lazy.ToList().ElementAt(2)} {calls}");
        try
        {
            lazy.Where(n => n < 0).First();
        }
        catch (InvalidOperationException e)
        {
            WriteLine(e.Message);
        }
    }

    static void Main() => new List<Action> { Methods, Queries, Numbers }.ForEach(section => section());
}

// expect: by price: Salt, Ash, Tides, Knots, orbits
// expect: tags: sea, craft, fiction, science
// expect: decades: { Decade = 1990, Count = 2, Mean = 10.25 }, { Decade = 2000, Count = 2, Mean = 14.625 }, { Decade = 2010, Count = 1, Mean = 30 }
// expect: sets: Tides, Knots, orbits
// expect: poetry: none
// expect: recent: [Ash, 2004], [Knots, 2004], [orbits, 2015]
// expect: nothing so dear
// expect: 1991-2015 79.75
// expect: True
// expect: orbits
// expect: placed: Ash@study, Salt@study, Knots@hall, Tides@hall
// expect: held: hall=2, study=2, attic=0
// expect: dearest: (sea, 21.25), (science, 30), (fiction, 8)
// expect: odd: 5, 13, 21, 55, 89
// expect: primes: 2, 3, 5, 7, 11, 13, 17, 19
// expect: batches: 6, 15, 7
// expect: powers: 16, 8, 4, 2
// expect: zipped: aa, bbb, ccccc
// expect: orders: xyz, xzy, yxz, yzx, zxy, zyx
// expect: ints: 1, 4, 9, 0
// expect: 0 14 4 4 8
// expect: Sequence contains no elements
