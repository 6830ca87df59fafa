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

class Loan
{
    public string Reader { get; set; }
    public string Title { get; set; }
    public DateTime Out { get; set; }
    public int? Days { get; set; }
}

class Subject
{
    public Subject(string name, params Subject[] parts) { Name = name; Parts = parts; }
    public string Name { get; }
    public IEnumerable<Subject> Parts { get; }
}

class KeyComparer<T, TKey> : EqualityComparer<T>
{
    readonly Func<T, TKey> key;
    public KeyComparer(Func<T, TKey> key) => this.key = key;
    public override bool Equals(T a, T b) => key(a).Equals(key(b));
    public override int GetHashCode(T item) => key(item).GetHashCode();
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

    public static IEnumerable<T> Flatten<T>(this T root, Func<T, IEnumerable<T>> children) =>
        children(root).SelectMany(child => child.Flatten(children)).Prepend(root);

    public static IEnumerable<IEnumerable<T>> Windows<T>(this IList<T> items, int size) =>
        Enumerable.Range(0, items.Count - size + 1).Select(start => items.Skip(start).Take(size));

    public static double Median(this IEnumerable<int> items)
    {
        var sorted = items.OrderBy(n => n).ToArray();
        return sorted.Skip((sorted.Length - 1) / 2).Take(2 - sorted.Length % 2).Average();
    }

    public static IEnumerable<IEnumerable<T>> Cartesian<T>(this IEnumerable<IEnumerable<T>> choices) =>
        choices.Aggregate(
            Enumerable.Repeat(Enumerable.Empty<T>(), 1),
            (prefixes, options) => from prefix in prefixes from option in options select prefix.Append(option));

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

    static readonly Loan[] Loans =
        new[] { "r1,Tides,2021-01-04,12", "R2,Ash,2021-01-20,30", "r1,Salt,2021-02-02,", "r3,Tides,2021-02-11,7",
                "r2,Tides,2021-03-01,21", "r1,Knots,2021-03-15,3", "r3,Ash,2021-03-16," }
            .Select(line => line.Split(','))
            .Select(f => new Loan
            {
                Reader = f[0],
                Title = f[1],
                Out = DateTime.Parse(f[2]),
                Days = f[3] == "" ? (int?)null : int.Parse(f[3]),
            })
            .ToArray();

    static void Lending()
    {
        WriteLine($"{Loans.Sum(l => l.Days)} {Loans.Average(l => l.Days)} {Loans.Max(l => l.Days)} {Loans.Min(l => l.Out):MMMM d}");
        WriteLine(Loans.Select(l => l.Days).OfType<int>().Median());
        Loans.GroupBy(l => l.Reader, (reader, loans) => $"{reader}x{loans.LongCount()}", StringComparer.OrdinalIgnoreCase)
             .Dump("readers");
        Loans.OrderByDescending(l => l.Days).Select(l => l.Days?.ToString() ?? "out").Dump("longest");
        Loans.Distinct(new KeyComparer<Loan, int>(l => l.Out.Month)).Select(l => l.Title).Dump("first of the month");
        Loans.Zip(Loans.Skip(1), (a, b) => (b.Out - a.Out).Days).ToList().Windows(3).Select(w => Math.Round(w.Average(), 1))
             .Dump("gaps");

        (from book in Books
         join loan in Loans on book.Title equals loan.Title into loans
         from loan in loans.DefaultIfEmpty()
         where loan?.Days == null
         select book.Title + (loan == null ? " never lent" : " with " + loan.Reader)).Dump("attention");

        (from loan in Loans
         group loan by new { loan.Out.Year, loan.Out.Month } into month
         let days = month.Sum(l => l.Days ?? 0)
         orderby days descending, month.Key.Month
         select new { month.Key, days }).TakeLast(2).Dump("quiet months");

        var pivot = Loans.GroupBy(l => l.Title)
                         .ToDictionary(g => g.Key, g => g.Select(l => l.Reader.ToLower()).ToHashSet());
        (from a in pivot
         from b in pivot
         where string.CompareOrdinal(a.Key, b.Key) < 0 && a.Value.Overlaps(b.Value)
         let likeness = (float)a.Value.Intersect(b.Value).Count() / a.Value.Union(b.Value).Count()
         orderby likeness descending, a.Key
         select $"{a.Key}~{b.Key} {likeness:0%}").SkipLast(1).Dump("alike");
    }

    static void Words()
    {
        var words = "listen stone silent notes enlist onset tide edit salt last Tide".Split(' ');
        words.Distinct(StringComparer.InvariantCultureIgnoreCase)
             .GroupBy(w => string.Concat(w.OrderBy(c => c)))
             .Select(g => string.Join("/", g.OrderBy(w => w, StringComparer.Ordinal)))
             .Dump("anagrams");
        words.SelectMany(w => w)
             .Where(char.IsLower)
             .ToLookup(c => c)
             .OrderByDescending(g => g.Count())
             .TakeWhile((g, rank) => rank < 3)
             .Select(g => KeyValuePair.Create(g.Key, g.Count()))
             .Dump("letters");
        WriteLine(words.Aggregate(new System.Text.StringBuilder(), (sb, w) => sb.Append(w.First()), sb => sb.ToString()));
        WriteLine($"{words.Max()} {words.ElementAtOrDefault(40) ?? "-"} {words.SingleOrDefault(w => w.EndsWith("it"))}");
    }

    static void Matrices()
    {
        int[][] grid = Enumerable.Range(0, 3).Select(r => Enumerable.Range(r * 3 + 1, 3).ToArray()).ToArray();
        var columns = grid.SelectMany(row => row.Select((value, column) => new { value, column }))
                          .GroupBy(cell => cell.column, cell => cell.value)
                          .ToList();
        grid.Select(row => string.Join(" ", columns.Select(column => row.Zip(column, (a, b) => a * b).Sum())))
            .Dump("squared");
        WriteLine(grid.Sum(row => row.Sum(a => columns.Sum(column => column.Average(b => a * b)))));

        var dice = new Random(7);
        Books.OrderBy(_ => dice.Next()).Take(3).Dump("lucky dip");

        (from a in Enumerable.Range(1, 13)
         from b in Enumerable.Range(a, 14 - a)
         let c = Math.Sqrt(a * a + b * b)
         where c % 1 == 0
         select (a, b, (int)c)).SkipWhile((_, i) => i < 1).Dump("triples");
    }

    static void Subjects()
    {
        var all = new Subject("all",
            new Subject("science", new Subject("sea"), new Subject("sky", new Subject("orbits"))),
            new Subject("craft"));
        all.Flatten(s => s.Parts).Where(s => !s.Parts.Any()).Select(s => s.Name).Dump("leaves");
        all.Flatten(s => s.Parts)
           .GroupJoin(Books.SelectMany(b => b.Tags), s => s.Name, tag => tag, (s, tags) => (s.Name, Uses: tags.Count()))
           .Where(s => s.Uses > 0)
           .Dump("used");
        new[] { "ab", "12", "x" }.Cartesian().Select(code => new string(code.ToArray())).Dump("shelf codes");
        Enum.GetValues(typeof(DayOfWeek)).Cast<DayOfWeek>().Except(Loans.Select(l => l.Out.DayOfWeek)).Dump("idle");
    }

    static void Main() =>
        new List<Action> { Methods, Queries, Numbers, Lending, Words, Matrices, Subjects }.ForEach(section => section());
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
// expect: 73 14.6 30 January 4
// expect: 12
// expect: readers: r1x3, R2x2, r3x2
// expect: longest: 30, 21, 12, 7, 3, out, out
// expect: first of the month: Tides, Salt, Tides
// expect: gaps: 12.7, 13.3, 13.7, 11
// expect: attention: Ash with r3, orbits never lent, Salt with r1
// expect: quiet months: { Key = { Year = 2021, Month = 3 }, days = 24 }, { Key = { Year = 2021, Month = 2 }, days = 7 }
// expect: alike: Knots~Salt 100%, Ash~Tides 67%, Knots~Tides 33%
// expect: anagrams: enlist/listen/silent, notes/onset/stone, edit/tide, last/salt
// expect: letters: [t, 10], [e, 9], [s, 8]
// expect: lssneoteslT
// expect: Tide - edit
// expect: squared: 30 36 42, 66 81 96, 102 126 150
// expect: 675
// expect: lucky dip: orbits, Salt, Tides
// expect: triples: (5, 12, 13), (6, 8, 10), (9, 12, 15)
// expect: leaves: sea, orbits, craft
// expect: used: (science, 2), (sea, 3), (craft, 1)
// expect: shelf codes: a1x, a2x, b1x, b2x
// expect: idle: Sunday, Friday, Saturday
